#include "stress/run.h"

#include "base/os/os.h"
#include "stress/os/scratch.h"

double waiting_limit(double cpu_limit)
{
    return 2 * cpu_limit + 1;
}

bool run_start(Run *run, Launch launch)
{
    run->looked = os_seconds();
    run->process = process_start(&launch);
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

static bool has_too_much_memory(Run *run, Usage usage)
{
    run->peak_memory = usage.memory > run->peak_memory ? usage.memory : run->peak_memory;
    return run->memory_limit && run->peak_memory > run->memory_limit;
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
    if (has_too_much_memory(run, usage))
        return HALT_MEMORY;
    const double used = usage.cpu_seconds, limit = waiting_limit(run->cpu_limit);
    if (used > run->progress + limit / 50) {
        run->progress = used;
        run->idle = 0;
    }
    return used > run->cpu_limit ? HALT_SLOW : run->idle > limit ? HALT_STUCK : HALT_NONE;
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
    const bool is_too_large = has_too_much_memory(run, run->ending.usage);
    if (run->halt == HALT_STUCK || (run->halt == HALT_NONE && run->output_ended))
        run->halt = is_too_large                                     ? HALT_MEMORY
                    : run->ending.usage.cpu_seconds > run->cpu_limit ? HALT_SLOW
                                                                     : run->halt;
    buffer_free(&run->input);
}

bool run_on_file(Run *run, Launch launch, const char *input, Buffer *printed)
{
    launch.input = scratch_file();
    if (!launch.input)
        return false;
    const bool has_started =
        fputs(input, launch.input) != EOF && fflush(launch.input) == 0 && run_start(run, launch);
    if (has_started) {
        unsigned char bytes[1 << 16];
        for (size_t count; (count = run_read(run, bytes, sizeof bytes)) > 0;)
            buffer_add(printed, bytes, count);
        run_finish(run);
    }
    fclose(launch.input);
    return has_started && !printed->failed;
}
