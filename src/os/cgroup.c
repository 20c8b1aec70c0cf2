/* /proc/self/cgroup has a line "ID:CONTROLLERS:PATH" for each hierarchy. Version 2 has one, with no
 * controllers named. A limit on any group above ours binds us too. Inside a container, the top of
 * the mounted tree is often our own group, whatever the path says. */
#include "os/cgroup.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { PATH_SIZE = 1024 };

/* Reads up to two numbers. "max" and -1 mean no limit, and count as none. */
static int read_numbers(const char *folder, const char *name, int64_t numbers[2])
{
    char path[3 * PATH_SIZE + 32];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "r");
    if (!file)
        return 0;
    const int count = fscanf(file, "%" SCNd64 " %" SCNd64, &numbers[0], &numbers[1]);
    fclose(file);
    return count > 0 && numbers[0] > 0 ? count : 0;
}

static void lower(uint64_t *limit, int64_t value)
{
    if ((uint64_t)value < *limit)
        *limit = (uint64_t)value;
}

static void read_group(const char *folder, CgroupLimits *limits)
{
    static const char *const memory_files[] = {"memory.max", "memory.high",
                                               "memory.limit_in_bytes"};
    int64_t numbers[2];
    for (size_t i = 0; i < sizeof memory_files / sizeof memory_files[0]; i++)
        if (read_numbers(folder, memory_files[i], numbers))
            lower(&limits->memory, numbers[0]);

    int64_t period[2];
    if (read_numbers(folder, "cpu.max", numbers) == 2 && numbers[1] > 0)
        lower(&limits->cores, (numbers[0] - 1) / numbers[1] + 1);
    if (read_numbers(folder, "cpu.cfs_quota_us", numbers) &&
        read_numbers(folder, "cpu.cfs_period_us", period))
        lower(&limits->cores, (numbers[0] - 1) / period[0] + 1);
}

CgroupLimits cgroup_limits(const char *root)
{
    CgroupLimits limits = {UINT64_MAX, UINT64_MAX};
    char line[PATH_SIZE], folder[3 * PATH_SIZE];
    snprintf(line, sizeof line, "%s/proc/self/cgroup", root);
    FILE *file = fopen(line, "r");
    if (!file)
        return limits;
    while (fgets(line, sizeof line, file)) {
        line[strcspn(line, "\n")] = '\0';
        char *controllers = strchr(line, ':'),
             *path = controllers ? strchr(++controllers, ':') : NULL;
        if (!path)
            continue;
        *path++ = '\0';
        if (*controllers && !strstr(controllers, "memory") && !strstr(controllers, "cpu"))
            continue;
        for (char *end = path + strlen(path); end; end = strrchr(path, '/')) {
            *end = '\0';
            snprintf(folder, sizeof folder, "%s/sys/fs/cgroup/%s%s", root, controllers, path);
            read_group(folder, &limits);
        }
    }
    fclose(file);
    return limits;
}
