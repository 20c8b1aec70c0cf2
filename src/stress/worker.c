#include "stress/worker.h"

#include "base/os/os.h"

#include <inttypes.h>

size_t worker_count(void)
{
    return os_cores() < MAX_WORKERS ? os_cores() : MAX_WORKERS;
}

static void add_option(Paths *words, const char *name, const char *value)
{
    Message word = {0};
    message_add(&word, "%s=%s", name, value);
    paths_add(words, word.text);
}

bool worker_start(Worker *worker, const Briefing *briefing, const char *task, char *const *solution)
{
    static const char *const passed_on[] = {"--rounds", "--time-limit", "--memory-limit", "--cases",
                                            "--format"};
    static const char *const flags[] = {"--ignore-space", "--repeats", "--sanitize"};
    Paths words = {0};
    Message seed = {0};
    message_add(&seed, "--seed=%" PRIu64, briefing->seed);
    paths_add(&words, briefing->program);
    paths_add(&words, task);
    paths_add(&words, seed.text);
    for (size_t i = 0; i < sizeof passed_on / sizeof passed_on[0]; i++)
        if (option_value(briefing->arguments, passed_on[i]))
            add_option(&words, passed_on[i], option_value(briefing->arguments, passed_on[i]));
    for (size_t i = 0; i < sizeof flags / sizeof flags[0]; i++)
        if (option_value(briefing->arguments, flags[i]))
            paths_add(&words, flags[i]);
    for (size_t i = 0; i < paths_count(briefing->inputs); i++)
        add_option(&words, "--input", paths_at(briefing->inputs, i));
    paths_add(&words, "--");
    paths_add(&words, briefing->problem);
    for (; *solution; solution++)
        paths_add(&words, *solution);
    char *const *command = paths_as_command(&words);
    *worker = (Worker){command ? process_start(&(Launch){.command = command}) : NULL, 0};
    paths_free(&words);
    return worker->process != NULL;
}

bool worker_receive(Worker *worker, void *record, size_t size)
{
    process_wait(worker->process, false);
    const bool has_ended = process_ending(worker->process) != NULL;
    char ignored[1 << 14];
    while (process_read(worker->process, CHANNEL_ERRORS, ignored, sizeof ignored) > 0)
        continue;
    const ptrdiff_t count =
        process_read(worker->process, CHANNEL_OUTPUT, (char *)record + worker->received,
                     size - worker->received);
    if ((count <= 0 && has_ended) || process_stop_request())
        worker_stop(worker);
    if (count > 0)
        worker->received = (worker->received + (size_t)count) % size;
    return count > 0 && worker->received == 0;
}

void worker_stop(Worker *worker)
{
    if (worker->process)
        process_stop(worker->process);
    worker->process = NULL;
}
