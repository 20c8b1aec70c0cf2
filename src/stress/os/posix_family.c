#include "stress/os/posix_family.h"

#include "base/os/os.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

typedef struct {
    long parent;
    long own_ticks;    /* of CPU time */
    long waited_ticks; /* of the children that it has waited for */
    long pages;        /* that are resident */
} Stat;

typedef struct {
    long ancestor;
    bool kills;
    long found;
    long ticks;
    long most_pages;
} Tally;

void family_adopt_orphans(void)
{
#ifdef PR_SET_CHILD_SUBREAPER
    prctl(PR_SET_CHILD_SUBREAPER, 1L, 0L, 0L, 0L);
#endif
}

static bool look_up(long process, Stat *stat)
{
    char line[512];
    snprintf(line, sizeof line, "/proc/%ld/stat", process);
    FILE *file = fopen(line, "r");
    if (!file)
        return false;
    line[fread(line, 1, sizeof line - 1, file)] = '\0';
    fclose(file);
    /* The name may hold any character, but no bracket follows its own closing one. */
    const char *rest = strrchr(line, ')');
    long ticks[4];
    if (!rest ||
        sscanf(rest,
               ") %*c %ld %*s %*s %*s %*s %*s %*s %*s %*s %*s %ld %ld %ld %ld"
               " %*s %*s %*s %*s %*s %*s %ld",
               &stat->parent, &ticks[0], &ticks[1], &ticks[2], &ticks[3], &stat->pages) != 6)
        return false;
    stat->own_ticks = ticks[0] + ticks[1];
    stat->waited_ticks = ticks[2] + ticks[3];
    return true;
}

static void count(const char *name, void *context)
{
    Tally *tally = context;
    const long process = strtol(name, NULL, 10);
    Stat stat;
    if (process <= 1 || !look_up(process, &stat))
        return;
    if (process == tally->ancestor) {
        tally->ticks += stat.waited_ticks;
        return;
    }
    for (Stat elder = stat; elder.parent != tally->ancestor;)
        if (elder.parent <= 1 || !look_up(elder.parent, &elder))
            return;
    tally->ticks += stat.own_ticks + stat.waited_ticks;
    tally->most_pages = stat.pages > tally->most_pages ? stat.pages : tally->most_pages;
    tally->found += tally->kills && kill((pid_t)process, SIGKILL) == 0;
}

bool family_kill(pid_t ancestor)
{
    Tally tally = {.ancestor = ancestor, .kills = true};
    os_list_folder("/proc", count, &tally);
    return tally.found > 0;
}

Usage family_usage(pid_t ancestor)
{
    Tally tally = {.ancestor = ancestor};
    os_list_folder("/proc", count, &tally);
    return (Usage){(double)tally.ticks / (double)sysconf(_SC_CLK_TCK),
                   (uint64_t)tally.most_pages * (uint64_t)sysconf(_SC_PAGESIZE)};
}
