/* measure RUNS INPUT OUTPUT COMMAND...
 *
 * Prints the mean wall and CPU time of a run, in milliseconds, and the peak memory in MB. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static double milliseconds(struct timeval time)
{
    return (double)time.tv_sec * 1e3 + (double)time.tv_usec / 1e3;
}

static int run(const char *input, const char *output, char **command)
{
    const pid_t child = fork();
    if (child == 0) {
        if (dup2(open(input, O_RDONLY), STDIN_FILENO) >= 0 &&
            dup2(open(output, O_WRONLY | O_CREAT | O_TRUNC, 0666), STDOUT_FILENO) >= 0)
            execvp(command[0], command);
        _exit(127);
    }
    int status = 1;
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

int main(int argc, char **argv)
{
    const long runs = argc > 4 ? strtol(argv[1], NULL, 10) : 0;
    if (runs < 1)
        return 2;
    const double start = now();
    for (long i = 0; i < runs; i++) {
        if (!run(argv[2], argv[3], argv + 4)) {
            fprintf(stderr, "measure: %s failed\n", argv[4]);
            return 1;
        }
    }
    const double wall = now() - start;
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    printf("%f %f %f\n", wall / (double)runs,
           (milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime)) / (double)runs,
           (double)usage.ru_maxrss * 1024 / 1e6); /* Linux counts in KiB */
    return 0;
}
