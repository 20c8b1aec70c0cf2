#include "solve/notebook.h"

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

static Status tell_engine(Notebook *notebook, const Proof *proof)
{
    Finding finding = verify_logic(proof->claims, proof->count);
    for (size_t i = 0; i < proof->count && finding.soundness == PROOF_HOLDS; i++) {
        finding.claim = i;
        if (wm_sylver_tell(notebook->engine, &proof->claims[i]) == WM_SYLVER_OUT_OF_MEMORY ||
            !buffer_add_string(&notebook->known, claim_line(&proof->claims[i]).text))
            finding.soundness = PROOF_OUT_OF_MEMORY;
    }
    if (finding.soundness == PROOF_HOLDS)
        return STATUS_DONE;
    complain_of_finding(notebook->path, proof, &finding);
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
static Status append(Notebook *notebook, const char *lines)
{
    Buffer content = {0};
    const bool exists = os_exists(notebook->path);
    bool saved = !exists || read_file(notebook->path, &content);
    if (content.size > 0 && content.bytes[content.size - 1] != '\n')
        buffer_add_string(&content, "\n");
    if (!exists && notebook->known.size > 1 && strcmp(lines, PROOF_HEADER) != 0) {
        /* Somebody has removed it, and the new claims rest on the old. */
        buffer_add_string(&content, PROOF_HEADER);
        lines = notebook->known.bytes + 1;
    }
    if (saved && (!buffer_add_string(&content, lines) ||
                  !os_replace_file(notebook->path, content.bytes, content.size))) {
        const char *cause = content.failed ? "out of memory" : strerror(errno);
        complain("winmove: error: cannot write %s: %s\n", visible(notebook->path).text, cause);
        saved = false;
    }
    buffer_free(&content);
    notebook->failed |= !saved;
    return saved ? STATUS_DONE : STATUS_FAILURE;
}

Status notebook_open(Notebook *notebook, const char *path, wm_sylver *engine)
{
    *notebook = (Notebook){.path = path, .engine = engine, .saved = os_seconds(), .pause = 1};
    buffer_add_string(&notebook->known, "\n");
    Proof proof = {0};
    Status status = STATUS_DONE;
    if (os_exists(path)) {
        Text text;
        if (text_open_file(&text, path))
            read_proof(&text, &proof);
        status = text_close_and_complain(&text);
    }
    if (status == STATUS_DONE)
        status = tell_engine(notebook, &proof);
    if (status == STATUS_DONE && !proof.has_header)
        status = append(notebook, PROOF_HEADER);
    proof_free(&proof);
    return status;
}

void notebook_close(Notebook *notebook)
{
    buffer_free(&notebook->known);
    buffer_free(&notebook->fresh);
    buffer_free(&notebook->assumptions);
}

static void note_claim(const wm_claim *claim, void *context)
{
    Notebook *notebook = context;
    Message line = {0};
    message_add(&line, "\n%s", claim_line(claim).text);
    if (claim->kind == WM_CLAIM_LOST_BY_ASSUMPTION) {
        buffer_add_string(&notebook->assumptions,
                          position_name(claim->chosen, claim->chosen_count).text);
        buffer_add_string(&notebook->assumptions, "\n");
    } else if (!notebook->known.failed && !strstr(notebook->known.bytes, line.text)) {
        buffer_add_string(&notebook->known, line.text + 1);
        buffer_add_string(&notebook->fresh, line.text + 1);
    }
}

Status notebook_save(Notebook *notebook)
{
    enum { PAUSE_FACTOR = 50 }; /* so that saving takes at most 2% of the time */
    const double started = os_seconds();
    buffer_free(&notebook->assumptions);
    const wm_sylver_status cited = wm_sylver_cite(notebook->engine, note_claim, notebook);
    if (cited == WM_SYLVER_REFUSED || notebook->failed)
        return notebook->failed ? STATUS_FAILURE : STATUS_DONE;
    /* Each claim comes after those that it rests on, so any first few are a proof too. */
    Status status =
        notebook->fresh.size > 0 ? append(notebook, notebook->fresh.bytes) : STATUS_DONE;
    if (cited != WM_SYLVER_DONE || notebook->known.failed || notebook->fresh.failed ||
        notebook->assumptions.failed) {
        complain("winmove: error: out of memory for the proof; %s lacks some of it\n",
                 visible(notebook->path).text);
        notebook->failed = true;
        status = STATUS_FAILURE;
    }
    buffer_free(&notebook->fresh);
    notebook->saved = os_seconds();
    const double pause = PAUSE_FACTOR * (notebook->saved - started);
    notebook->pause = pause > 1 ? pause : 1;
    return status;
}

bool notebook_tend(Notebook *notebook)
{
    return !notebook->failed && (os_seconds() < notebook->saved + notebook->pause ||
                                 notebook_save(notebook) == STATUS_DONE);
}
