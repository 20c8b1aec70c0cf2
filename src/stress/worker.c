/* A campaign's workers. */
#include "stress/campaign.h"

#include <inttypes.h>
#include <string.h>

size_t worker_count(void)
{
    return os_cores() < MAX_WORKERS ? os_cores() : MAX_WORKERS;
}

static void add_option(Paths *words, const char *name, const char *value)
{
    const Message word = message_of("%s%s%s", name, value ? "=" : "", value ? value : "");
    paths_add(words, word.text);
}

bool worker_start(Worker *worker, const Campaign *campaign, const char *task, char *const *solution)
{
    Paths words = {0};
    paths_add(&words, campaign->program);
    paths_add(&words, campaign->problem);
    for (const Option *option = campaign->arguments->command->options; option->help; option++) {
        const char *value = option_value(campaign->arguments, option->name);
        if (value && strcmp(option->name, "--input") != 0)
            add_option(&words, option->name, option->value ? value : NULL);
    }
    for (size_t i = 0; i < paths_count(&campaign->inputs.paths); i++)
        add_option(&words, "--input", paths_at(&campaign->inputs.paths, i));
    const Message seed = message_of("--seed=%" PRIu64, campaign->seed);
    paths_add(&words, seed.text);
    paths_add(&words, task);
    paths_add(&words, "--");
    for (; *solution; solution++)
        paths_add(&words, *solution);
    char *const *command = paths_as_command(&words);
    *worker = (Worker){command ? process_start(&(Launch){.command = command}, NULL) : NULL, 0};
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
    const size_t place = worker->received % size;
    const ptrdiff_t count =
        process_read(worker->process, CHANNEL_OUTPUT, (char *)record + place, size - place);
    if ((count <= 0 && has_ended) || os_interrupted())
        worker_stop(worker);
    if (count > 0)
        worker->received += (size_t)count;
    return count > 0 && worker->received % size == 0;
}

void worker_stop(Worker *worker)
{
    if (worker->process)
        process_stop(worker->process);
    worker->process = NULL;
}
