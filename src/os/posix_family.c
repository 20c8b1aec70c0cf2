#include "os/posix_family.h"

#include "os/os.h"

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
} Facts;

typedef struct {
    long ancestor;
    bool kills;
    long found;
    long ticks;
    long most_pages;
} Census;

void family_adopt_orphans(void)
{
#ifdef PR_SET_CHILD_SUBREAPER
    prctl(PR_SET_CHILD_SUBREAPER, 1L, 0L, 0L, 0L);
#endif
}

static bool look_up(long process, Facts *facts)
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
               &facts->parent, &ticks[0], &ticks[1], &ticks[2], &ticks[3], &facts->pages) != 6)
        return false;
    facts->own_ticks = ticks[0] + ticks[1];
    facts->waited_ticks = ticks[2] + ticks[3];
    return true;
}

static void count(const char *name, void *context)
{
    Census *census = context;
    const long process = strtol(name, NULL, 10);
    Facts facts;
    if (process <= 1 || !look_up(process, &facts))
        return;
    if (process == census->ancestor) {
        census->ticks += facts.waited_ticks;
        return;
    }
    for (Facts elder = facts; elder.parent != census->ancestor;)
        if (elder.parent <= 1 || !look_up(elder.parent, &elder))
            return;
    census->ticks += facts.own_ticks + facts.waited_ticks;
    census->most_pages = facts.pages > census->most_pages ? facts.pages : census->most_pages;
    census->found += census->kills && kill((pid_t)process, SIGKILL) == 0;
}

bool family_kill(pid_t ancestor)
{
    Census census = {.ancestor = ancestor, .kills = true};
    os_list_folder("/proc", count, &census);
    return census.found > 0;
}

Usage family_usage(pid_t ancestor)
{
    Census census = {.ancestor = ancestor};
    os_list_folder("/proc", count, &census);
    return (Usage){(double)census.ticks / (double)sysconf(_SC_CLK_TCK),
                   (uint64_t)census.most_pages * (uint64_t)sysconf(_SC_PAGESIZE)};
}
