#include "solve/resources.h"

#include "os/os.h"

static uint64_t default_memory(void)
{
    const uint64_t half = os_memory() / 2;
    return half > 0 && half < 2048 * MIB ? half : 2048 * MIB;
}

Resources resources_or_defaults(Resources asked)
{
    return (Resources){.memory = asked.memory ? asked.memory : default_memory(),
                       .threads = asked.threads ? asked.threads : os_cores()};
}

/* The program's code, stacks and buffers take up to 3 MiB, and the allocator and the system's page
 * tables a little of every block. */
uint64_t table_memory(uint64_t cap)
{
    return cap < 6 * MIB ? cap / 2 : cap - 3 * MIB - cap / 128;
}

void resources_apply(Resources resources, wm_sylver *engine)
{
    const uint64_t tables = table_memory(resources.memory);
    wm_sylver_set(engine, WM_SYLVER_MEMORY, tables < SIZE_MAX ? (size_t)tables : SIZE_MAX);
    wm_sylver_set(engine, WM_SYLVER_THREADS, resources.threads);
}
