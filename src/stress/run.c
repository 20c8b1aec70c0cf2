#include "stress/run.h"

#include "base/os/os.h"

double waiting_limit(const Solution *solution)
{
    return 2 * solution->time_limit + 1;
}

bool run_start(Run *run, FILE *file)
{
    run->looked = os_seconds();
    run->process = process_start(&run->solution->launch, file);
    return run->process != NULL;
}

/* A small read has emptied the pipe. */
static void keep_errors(Run *run)
{
    enum { SMALL = 4096 };
    char bytes[1 << 16];
    for (ptrdiff_t count;
         (count = process_read(run->process, CHANNEL_ERRORS, bytes, sizeof bytes)) > 0;) {
        excerpt_add(&run->errors, bytes, (size_t)count);
        run->sizes[CHANNEL_ERRORS] += (uint64_t)count;
        if (count < SMALL || run->sizes[CHANNEL_ERRORS] > ERRORS_LIMIT)
            return;
    }
}

/* Notes the peak of memory, and returns the limit that the solution has passed, if any. */
static Halt passed_limit(Run *run, Usage usage)
{
    const Solution *solution = run->solution;
    run->peak_memory = usage.memory > run->peak_memory ? usage.memory : run->peak_memory;
    if (solution->memory_limit && run->peak_memory > solution->memory_limit)
        return HALT_MEMORY;
    return usage.cpu_seconds > solution->time_limit ? HALT_SLOW : HALT_NONE;
}

/* Wall time says little on a busy machine. So a solution is slow by its CPU time, and stuck only if
 * it gets under a fiftieth of a core for the whole waiting limit. */
static Halt check_usage(Run *run)
{
    const double look_every = 0.1, now = os_seconds(), passed = now - run->looked;
    if (passed < look_every)
        return HALT_NONE;
    run->looked = now;
    /* A longer gap means that we were not running ourselves, as after Ctrl-Z. */
    run->idle += passed < 3 * look_every ? passed : look_every;
    const Usage usage = process_usage(run->process);
    const double limit = waiting_limit(run->solution);
    if (usage.cpu_seconds > run->progress + limit / 50) {
        run->progress = usage.cpu_seconds;
        run->idle = 0;
    }
    const Halt halt = passed_limit(run, usage);
    return halt == HALT_NONE && run->idle > limit ? HALT_STUCK : halt;
}

static bool may_go_on(Run *run)
{
    if (run->halt == HALT_NONE)
        run->halt = os_interrupted()                                 ? HALT_INTERRUPTED
                    : run->sizes[CHANNEL_OUTPUT] > run->output_limit ? HALT_OUTPUT
                    : run->sizes[CHANNEL_ERRORS] > ERRORS_LIMIT      ? HALT_ERRORS
                                                                     : check_usage(run);
    return run->halt == HALT_NONE;
}

/* Returns false once the solution has ended. */
static bool attend(Run *run)
{
    if (run->sent < run->input.size)
        run->sent +=
            process_write(run->process, run->input.bytes + run->sent, run->input.size - run->sent);
    process_wait(run->process, run->sent < run->input.size);
    keep_errors(run);
    return !process_ending(run->process);
}

size_t run_read(void *context, unsigned char *into, size_t size)
{
    Run *run = context;
    while (may_go_on(run)) {
        const ptrdiff_t count = process_read(run->process, CHANNEL_OUTPUT, into, size);
        run->output_ended = count < 0;
        if (count < 0)
            break;
        run->sizes[CHANNEL_OUTPUT] += (uint64_t)count;
        if (count > 0)
            return (size_t)count;
        attend(run);
    }
    return 0;
}

void run_finish(Run *run)
{
    while (run->output_ended && !process_ending(run->process) && may_go_on(run) && attend(run))
        continue;
    keep_errors(run);
    excerpt_finish(&run->errors);
    run->ending = process_stop(run->process);
    run->process = NULL;
    const Halt halt = passed_limit(run, run->ending.usage);
    if (halt != HALT_NONE &&
        (run->halt == HALT_STUCK || (run->halt == HALT_NONE && run->output_ended)))
        run->halt = halt;
    buffer_free(&run->input);
}
