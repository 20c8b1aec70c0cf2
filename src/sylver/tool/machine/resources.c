#include "sylver/tool/machine/resources.h"

#include "base/cli/arguments.h"
#include "base/os/os.h"
#include "base/text/complain.h"

#include <inttypes.h>

#define DEFAULT_MEMORY (2048 * MIB)

bool option_resources(const Arguments *arguments, Resources *resources)
{
    uint64_t threads = 0, memory = 0;
    if (!option_number(arguments, "--threads", 1, 1024, &threads) ||
        !option_size(arguments, "--memory", &memory))
        return false;
    if (threads > 1 && !wm_sylver_has_threads())
        complain("winmove: note: this build has no threads, so --threads %" PRIu64
                 " has no effect\n",
                 threads);
    *resources = (Resources){memory, (size_t)threads, option_value(arguments, "--work")};
    return true;
}

Resources resources_or_defaults(Resources asked)
{
    const uint64_t half = asked.memory ? 0 : os_memory().bytes / 2;
    return (Resources){.memory = asked.memory            ? asked.memory
                                 : half < DEFAULT_MEMORY ? half
                                                         : DEFAULT_MEMORY,
                       .threads = asked.threads ? asked.threads : os_cores(),
                       .has_work_folder = asked.has_work_folder};
}

/* The program's code, stacks and buffers take up to 3 MiB, and the allocator and the system's page
 * tables a little of every block. */
size_t table_memory(uint64_t cap)
{
    const uint64_t tables = cap < 6 * MIB ? cap / 2 : cap - 3 * MIB - cap / 128;
    return tables < SIZE_MAX ? (size_t)tables : SIZE_MAX;
}

double cap_for_tables(double bytes)
{
    return bytes < (double)(3 * MIB) ? 2 * bytes : (bytes + (double)(3 * MIB)) * 128 / 127;
}

Message memory_option_value(double bytes)
{
    const char *unit = "MGT";
    double size = bytes / (double)MIB;
    for (; size >= 10000 && unit[1]; unit++)
        size /= 1024;
    return message_of(size < 1e6 ? "%.0f%c" : "%.1e%c", size + 0.5, *unit);
}

bool would_work_folder_help(Resources resources, const wm_sylver_result *result)
{
    return result->gcd % 2 == 0 && !resources.has_work_folder &&
           (result->shortage == WM_SYLVER_SHORT_OF_CAP ||
            result->shortage == WM_SYLVER_SHORT_OF_SYSTEM);
}

Message describe_shortage(Resources resources, const wm_sylver_result *result)
{
    const wm_sylver_shortage shortage = result->shortage;
    Message cause = {0};
    if (shortage == WM_SYLVER_SHORT_OF_NUMBERS) {
        message_add(&cause, "too many positions: a table has outgrown its 32-bit numbers, and more "
                            "memory will not help");
        return cause;
    }
    if (shortage == WM_SYLVER_SHORT_OF_STORE) {
        message_add(&cause, "the work folder cannot keep what is written to it; once it can, the "
                            "same command goes on");
        return cause;
    }
    const MemoryLimit limit = os_memory();
    message_add(&cause, "out of memory at %s of tables; ", size_in_words(result->peak_memory).text);
    if (shortage == WM_SYLVER_SHORT_OF_CAP)
        message_add(&cause, "the cap (--memory) is %s", size_in_words(resources.memory).text);
    else
        message_add(&cause, "the system gave no more");
    if (limit.owner && (shortage != WM_SYLVER_SHORT_OF_CAP || resources.memory >= limit.bytes / 2))
        message_add(&cause, ", and %s is %s", limit.owner, size_in_words(limit.bytes).text);
    if (would_work_folder_help(resources, result))
        message_add(&cause, "; --work DIR keeps a scan's rows on disk");
    return cause;
}
