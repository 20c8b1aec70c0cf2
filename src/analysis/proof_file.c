#include "analysis/proof_file.h"

#include "os/os.h"
#include "text/complain.h"
#include "text/unicode.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

void complain_of_finding(const char *path, const Proof *proof, const Finding *finding)
{
    if (proof->count == 0) {
        complain("%s: error: out of memory\n", visible(path).text);
        return;
    }
    Message rival = {0};
    if (finding->has_rival)
        message_add(&rival, "this contradicts line %" PRIu64 ": ", proof->lines[finding->rival]);
    complain("%s:%" PRIu64 ": error: %s%s\n    %s", visible(path).text,
             proof->lines[finding->claim], rival.text,
             finding->soundness == PROOF_FAILS ? finding->why : "out of memory",
             claim_line(&proof->claims[finding->claim]).text);
}

static Status tell_engine(ProofFile *file, const Proof *proof)
{
    Finding finding = verify_logic(proof->claims, proof->count);
    for (size_t i = 0; i < proof->count && finding.soundness == PROOF_HOLDS; i++) {
        finding.claim = i;
        file->has_assumptions |= proof->claims[i].kind == WM_CLAIM_LOST_BY_ASSUMPTION;
        if (wm_sylver_tell(file->engine, &proof->claims[i]) == WM_SYLVER_OUT_OF_MEMORY ||
            !buffer_add_string(&file->known, claim_line(&proof->claims[i]).text))
            finding.soundness = PROOF_OUT_OF_MEMORY;
    }
    if (finding.soundness == PROOF_HOLDS)
        return STATUS_DONE;
    complain_of_finding(file->path, proof, &finding);
    return finding.soundness == PROOF_FAILS ? STATUS_BAD_INPUT : STATUS_FAILURE;
}

/* The file as it is now, in UTF-8 with plain line ends. A person may have added to it meanwhile. */
static bool read_file(const char *path, Buffer *content)
{
    Text text;
    if (text_open_file(&text, path)) {
        for (int32_t next; (next = text_peek_raw(&text)) != TEXT_END; text_advance(&text)) {
            unsigned char bytes[UTF8_MAX];
            buffer_add(content, bytes, next == UNICODE_BOM ? 0 : utf8_encode(next, bytes));
        }
    }
    return text_close_and_complain(&text) == STATUS_DONE;
}

/* The whole file is replaced at once, so whatever happens, it is the old one or the new one. */
static Status append(ProofFile *file, const char *lines)
{
    Buffer content = {0};
    const bool exists = os_exists(file->path);
    bool saved = !exists || read_file(file->path, &content);
    if (content.size > 0 && content.bytes[content.size - 1] != '\n')
        buffer_add_string(&content, "\n");
    if (!exists && file->known.size > 1 && strcmp(lines, PROOF_HEADER) != 0) {
        /* Somebody has removed it, and the new claims rest on the old. */
        buffer_add_string(&content, PROOF_HEADER);
        lines = file->known.bytes + 1;
    }
    if (saved && (!buffer_add_string(&content, lines) ||
                  !os_replace_file(file->path, content.bytes, content.size))) {
        const char *cause = content.failed ? "out of memory" : strerror(errno);
        complain("winmove: error: cannot write %s: %s\n", visible(file->path).text, cause);
        saved = false;
    }
    buffer_free(&content);
    file->failed |= !saved;
    return saved ? STATUS_DONE : STATUS_FAILURE;
}

Status proof_file_open(ProofFile *file, const char *path, wm_sylver *engine)
{
    *file = (ProofFile){.path = path, .engine = engine, .saved = os_seconds(), .pause = 1};
    buffer_add_string(&file->known, "\n");
    Proof proof = {0};
    Status status = STATUS_DONE;
    if (os_exists(path)) {
        Text text;
        if (text_open_file(&text, path))
            read_proof(&text, &proof);
        status = text_close_and_complain(&text);
    }
    if (status == STATUS_DONE)
        status = tell_engine(file, &proof);
    if (status == STATUS_DONE && !proof.has_header)
        status = append(file, PROOF_HEADER);
    proof_free(&proof);
    return status;
}

void proof_file_close(ProofFile *file)
{
    buffer_free(&file->known);
    buffer_free(&file->fresh);
    buffer_free(&file->assumptions);
}

static void note_claim(const wm_claim *claim, void *context)
{
    ProofFile *file = context;
    Message line = {0};
    message_add(&line, "\n%s", claim_line(claim).text);
    if (claim->kind == WM_CLAIM_LOST_BY_ASSUMPTION) {
        buffer_add_string(&file->assumptions,
                          position_name(claim->chosen, claim->chosen_count).text);
        buffer_add_string(&file->assumptions, "\n");
    } else if (!file->known.failed && !strstr(file->known.bytes, line.text)) {
        buffer_add_string(&file->known, line.text + 1);
        buffer_add_string(&file->fresh, line.text + 1);
    }
}

/* The engine finds the contradictions that touch its answer. A false assumption may also contradict
 * a claim on the way there, and the file must not hold both. */
static Status check_new_claims(ProofFile *file)
{
    Text text;
    Proof proof = {.has_header = true};
    text_open(&text, file->path, (Source){.memory = file->known.bytes, .size = file->known.size});
    const Finding finding = read_proof(&text, &proof) ? verify_logic(proof.claims, proof.count)
                                                      : (Finding){.soundness = PROOF_OUT_OF_MEMORY};
    file->known.failed |= finding.soundness == PROOF_OUT_OF_MEMORY;
    if (finding.soundness == PROOF_FAILS)
        complain(
            "%s: error: this run disproves an assumption, so nothing is added: %s\n    %s    %s",
            visible(file->path).text, finding.why, claim_line(&proof.claims[finding.rival]).text,
            claim_line(&proof.claims[finding.claim]).text);
    proof_free(&proof);
    file->failed |= finding.soundness != PROOF_HOLDS;
    return finding.soundness == PROOF_HOLDS ? STATUS_DONE : STATUS_BAD_INPUT;
}

Status proof_file_save(ProofFile *file)
{
    enum { PAUSE_FACTOR = 50 }; /* so that saving takes at most 2% of the time */
    const double started = os_seconds();
    buffer_free(&file->assumptions);
    const wm_sylver_status cited = wm_sylver_cite(file->engine, note_claim, file);
    if (cited == WM_SYLVER_REFUSED || file->failed)
        return file->failed ? STATUS_FAILURE : STATUS_DONE;
    /* Each claim comes after those that it rests on, so any first few are a proof too. */
    Status status =
        file->fresh.size > 0 && file->has_assumptions ? check_new_claims(file) : STATUS_DONE;
    if (file->fresh.size > 0 && status == STATUS_DONE)
        status = append(file, file->fresh.bytes);
    if (cited != WM_SYLVER_DONE || file->known.failed || file->fresh.failed ||
        file->assumptions.failed) {
        complain("winmove: error: out of memory for the proof; %s lacks some of it\n",
                 visible(file->path).text);
        file->failed = true;
        status = STATUS_FAILURE;
    }
    buffer_free(&file->fresh);
    file->saved = os_seconds();
    const double pause = PAUSE_FACTOR * (file->saved - started);
    file->pause = pause > 1 ? pause : 1;
    return status;
}

bool proof_file_save_if_due(ProofFile *file)
{
    return !file->failed &&
           (os_seconds() < file->saved + file->pause || proof_file_save(file) == STATUS_DONE);
}
