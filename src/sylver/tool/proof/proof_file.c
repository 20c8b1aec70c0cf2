#include "sylver/tool/proof/proof_file.h"

#include "base/cli/output.h"
#include "base/os/os.h"
#include "base/text/complain.h"
#include "sylver/tool/proof/trust.h"

#include <string.h>

typedef enum {
    SAVE_IN_PASSING, /* in the middle of a position: a later save will do */
    SAVE_RESULT,
    SAVE_FINAL
} Save;

static bool has_doubts(const Proof *proof)
{
    return count_claims(proof, WM_CLAIM_LOST_BY_ASSUMPTION) + count_doubted_claims(proof) > 0;
}

/* Notes that the file has these claims. */
static void take_in(ProofFile *file, const Proof *proof)
{
    for (size_t i = 0; i < proof->count; i++)
        claim_set_add(&file->known, &proof->claims[i], proof->origins[i]);
    file->has_doubts |= has_doubts(proof);
}

/* Whatever an edit has taken from the file counts as unsaved again, so that our claims never stand
 * without their grounds. The file need only be sound together with our claims. */
static Status read_again(ProofFile *file)
{
    const Proof *known = &file->known.list;
    Proof proof = {0};
    Status status = disk_read(&file->disk, &proof, file->memory);
    if (status == STATUS_DONE) {
        const Finding alone = check_as_read(file->disk.path, &proof, file->memory);
        file->disk.last_line = proof.last_line;
        for (size_t i = 0; i < known->count; i++)
            known->origins[i].line = 0;
        file->saved_count = 0;
        take_in(file, &proof);
        if (alone.soundness != PROOF_HOLDS &&
            find_in_logic(known->claims, known->count, file->memory).soundness != PROOF_HOLDS)
            status = complain_of_finding(file->disk.path, &proof, &alone);
    }
    proof_free(&proof);
    return status;
}

static Status catch_up(ProofFile *file, bool is_thorough)
{
    Proof added = {0};
    const bool has_only_grown = disk_read_additions(&file->disk, is_thorough, &added, file->memory);
    if (has_only_grown)
        take_in(file, &added);
    proof_free(&added);
    return has_only_grown ? STATUS_DONE : read_again(file);
}

static bool has_news(ProofFile *file)
{
    const Proof *known = &file->known.list;
    while (file->saved_count < known->count && known->origins[file->saved_count].line != 0)
        file->saved_count++;
    return file->saved_count < known->count || file->disk.version == 0 ||
           file->disk.last_line == LAST_LINE_CUT;
}

static void list_unsaved(const ProofFile *file, Buffer *lines)
{
    const Proof *known = &file->known.list;
    for (size_t i = file->saved_count; i < known->count; i++)
        if (known->origins[i].line == 0)
            buffer_add_string(lines,
                              claim_line(&known->claims[i], known->origins[i].is_solved).text);
}

static bool lacks_lock(const ProofDisk *disk)
{
    return disk->access == DISK_BUSY || disk->access == DISK_NOT_LOCKABLE;
}

/* A failure that is not final may pass, so it gets one warning and no error. */
static Status cannot_save(ProofFile *file, bool is_final)
{
    const ProofDisk *disk = &file->disk;
    if (is_final || !file->has_warned)
        complain("winmove: %s: cannot %s %s: %s\n", is_final ? "error" : "warning",
                 lacks_lock(disk) ? "lock" : "write", visible(disk->path).text,
                 disk->access == DISK_BUSY ? "another program still holds it"
                                           : strerror(disk->error));
    file->has_warned = true;
    return is_final ? STATUS_FAILURE : STATUS_DONE;
}

/* Where the file is locked or no longer sound, what it lacks goes into a file of its own. */
static void save_aside(const ProofFile *file)
{
    Buffer lines = {0};
    Message wanted = {0}, used;
    buffer_add_string(&lines, PROOF_HEADER);
    list_unsaved(file, &lines);
    message_add(&wanted, "%s.unsaved", file->disk.path);
    if (output_save_beside(wanted.text, (OutputRules){0}, &lines, &used) == STATUS_DONE)
        complain("winmove: note: the new claims are in %s, which cat can add to the proof\n",
                 visible(used.text).text);
    buffer_free(&lines);
}

static Status require_all_claims(const ProofFile *file)
{
    if (!file->known.failed)
        return STATUS_DONE;
    complain("winmove: error: out of memory for the proof; %s lacks some of it\n",
             visible(file->disk.path).text);
    return STATUS_FAILURE;
}

/* A lock that outlasts our wait fails the run. A full disk may have room again later, so it fails
 * the run only at the final save. */
static Status write_news(ProofFile *file, Save save, bool has_waited)
{
    if (lacks_lock(&file->disk))
        return has_waited ? cannot_save(file, true) : STATUS_DONE;
    Buffer lines = {0};
    list_unsaved(file, &lines);
    const bool is_written = file->disk.access == DISK_LOCKED && disk_append(&file->disk, &lines);
    buffer_free(&lines);
    if (!is_written)
        return cannot_save(file, save == SAVE_FINAL);
    file->saved_count = file->known.list.count;
    return STATUS_DONE;
}

/* Under the lock: reads what other runs have added, checks that our new claims agree with theirs,
 * and appends the claims that the file lacks. */
static Status store(ProofFile *file, Save save, double deadline)
{
    if (!file->disk.path || file->failure != STATUS_DONE)
        return file->failure;
    /* Only new claims are worth a wait, and only when no later save would do. */
    const bool waits = save != SAVE_IN_PASSING && has_news(file);
    const double earliest = os_seconds() + LOCK_GRACE_SECONDS;
    if (deadline < earliest)
        deadline = earliest;
    disk_lock(&file->disk, waits ? deadline : 0);
    Status status =
        file->disk.access == DISK_LOCKED ? catch_up(file, save == SAVE_FINAL) : STATUS_DONE;
    if (status == STATUS_DONE)
        status = require_all_claims(file);
    if (status == STATUS_DONE && file->has_doubts)
        status = check_new_claims(file->disk.path, &file->known, file->sound_count, file->memory);
    file->sound_count = file->known.list.count;
    if (status == STATUS_DONE && has_news(file))
        status = write_news(file, save, waits);
    const bool is_unsound = status == STATUS_BAD_INPUT;
    if ((is_unsound || (status != STATUS_DONE && lacks_lock(&file->disk))) && has_news(file))
        save_aside(file);
    disk_close(&file->disk);
    file->failure = status;
    return status;
}

/* A file that cannot be written can still be used. */
static Status read_first(ProofFile *file, Proof *proof, double deadline)
{
    ProofDisk *disk = &file->disk;
    disk_lock(disk, deadline);
    if (disk->access == DISK_NOT_WRITABLE)
        disk->file = os_open(disk->path, "rb");
    if (!disk->file)
        return cannot_save(file, true);
    const Status status = disk_read(disk, proof, file->memory);
    disk_close(disk);
    return status == STATUS_DONE && disk->access == DISK_NOT_WRITABLE
               ? cannot_save(file, disk->version == 0)
               : status;
}

static Status check_first(ProofFile *file, Proof *proof, size_t threads, double deadline)
{
    const char *path = file->disk.path;
    Finding finding = check_as_read(path, proof, file->memory);
    file->disk.last_line = proof->last_line;
    const Limits limits = {memory_beside(proof_bytes(proof), file->memory), .threads = threads};
    const double left = deadline - os_seconds(),
                 seconds = left < BRIEF_SECONDS ? left : BRIEF_SECONDS, started = os_seconds();
    if (finding.soundness == PROOF_HOLDS)
        finding = check_children_briefly(proof, limits, seconds / 2);
    if (finding.soundness != PROOF_HOLDS)
        return complain_of_finding(path, proof, &finding);
    take_in(file, proof);
    if (count_doubted_claims(proof) == 0)
        return STATUS_DONE;
    finding = solve_doubted_claims(proof, &file->known, limits, started + seconds - os_seconds());
    if (finding.soundness != PROOF_HOLDS)
        return complain_of_finding(path, proof, &finding);
    /* Again, so that a claim which has just been solved is not written a second time. */
    take_in(file, proof);
    const size_t doubted = count_doubted_claims(proof);
    if (doubted > 0)
        complain("%s: note: %zu claim%s no right check value, and %s assumed; \"winmove verify "
                 "-o\" checks them all and adds the values\n",
                 visible(path).text, doubted, doubted == 1 ? " has" : "s have",
                 doubted == 1 ? "is only" : "are only");
    return STATUS_DONE;
}

Status proof_file_open(ProofFile *file, const char *path, wm_sylver *engine, Resources resources,
                       double deadline)
{
    const size_t memory = table_memory(resources.memory);
    *file = (ProofFile){.disk.path = path, .memory = memory / 2};
    Proof proof = {0};
    Status status = read_first(file, &proof, deadline);
    if (status == STATUS_DONE)
        status = check_first(file, &proof, resources.threads, deadline);
    if (status == STATUS_DONE &&
        (file->known.failed || !tell_claims(engine, &proof, &file->all_assumptions)))
        status = complain_of_finding(path, &proof, &(Finding){.soundness = PROOF_OUT_OF_MEMORY});
    file->has_doubts = has_doubts(&proof);
    file->had_claims = proof.count > 0;
    file->had_doubted_claims = count_doubted_claims(&proof) > 0;
    proof_free(&proof);
    const size_t used = claim_set_bytes(&file->known);
    wm_sylver_set(engine, WM_SYLVER_MEMORY, memory - (used < memory / 2 ? used : memory / 2));
    file->sound_count = file->known.list.count;
    file->failure = status;
    return status;
}

Status proof_file_close(ProofFile *file)
{
    const Status status = store(file, SAVE_FINAL, 0);
    claim_set_free(&file->known);
    buffer_free(&file->assumptions);
    buffer_free(&file->all_assumptions);
    return status;
}

static void note_assumption(const wm_claim *claim, void *context)
{
    Buffer *list = &((ProofFile *)context)->assumptions;
    if (claim->kind == WM_CLAIM_LOST_BY_ASSUMPTION &&
        !(list->bytes &&
          strstr(list->bytes, position_name(claim->chosen, claim->chosen_count).text)))
        list_assumption(list, claim);
}

/* The engine names a finite loss or a cycle only if it has solved the claim, or was told it as
 * solved.
 */
static void note_claim(const wm_claim *claim, void *context)
{
    ProofFile *file = context;
    if (claim->kind == WM_CLAIM_LOST_BY_ASSUMPTION)
        list_assumption(&file->assumptions, claim);
    else
        claim_set_add(&file->known, claim, (Origin){.is_solved = takes_check_value(claim)});
}

bool proof_file_gather(ProofFile *file, wm_sylver *engine)
{
    if (!file->disk.path)
        return false;
    buffer_free(&file->assumptions);
    const wm_sylver_status cited = wm_sylver_cite(engine, note_claim, file);
    file->assumptions.failed |= cited == WM_SYLVER_OUT_OF_MEMORY;
    file->known.failed |= file->assumptions.failed;
    return cited != WM_SYLVER_REFUSED;
}

void proof_file_add_assumptions(ProofFile *file, wm_sylver *engine)
{
    if (file->all_assumptions.size > 0)
        file->assumptions.failed |= wm_sylver_cite(engine, note_assumption, file) != WM_SYLVER_DONE;
}

const char *proof_file_assumptions(const ProofFile *file)
{
    const Buffer *list = file->assumptions.failed ? &file->all_assumptions : &file->assumptions;
    return list->bytes ? list->bytes : "";
}

Status proof_file_save(ProofFile *file, double deadline)
{
    return store(file, SAVE_RESULT, deadline);
}

/* About once a second, but so that gathering a large proof takes at most 2% of the time. */
bool proof_file_save_if_due(ProofFile *file, wm_sylver *engine)
{
    const double started = os_seconds();
    if (file->failure == STATUS_DONE && started > file->next_save &&
        proof_file_gather(file, engine)) {
        const double rest = 50 * (os_seconds() - started);
        store(file, SAVE_IN_PASSING, 0);
        file->next_save = os_seconds() + (rest > 1 ? rest : 1);
    }
    return file->failure == STATUS_DONE;
}
