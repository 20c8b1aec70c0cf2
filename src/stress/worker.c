#include "stress/worker.h"

#include "base/os/os.h"

size_t worker_count(void)
{
    return os_cores() < MAX_WORKERS ? os_cores() : MAX_WORKERS;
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
    if ((count <= 0 && has_ended) || os_interrupted())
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
