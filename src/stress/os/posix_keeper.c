#include "stress/os/posix_keeper.h"

#include "kit/content.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

/* The keeper's family is all its descendants. Only Linux can list them. */
typedef struct {
    long parent;
    long user, system;               /* ticks of CPU time */
    long waited_user, waited_system; /* of the children that it has waited for */
    long pages;                      /* that are resident */
} Stat;

typedef struct {
    long keeper;
    bool kills;
    long found;
    long ticks;
    long most_pages;
} Tally;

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
    return rest && sscanf(rest,
                          ") %*c %ld %*s %*s %*s %*s %*s %*s %*s %*s %*s %ld %ld %ld %ld"
                          " %*s %*s %*s %*s %*s %*s %ld",
                          &stat->parent, &stat->user, &stat->system, &stat->waited_user,
                          &stat->waited_system, &stat->pages) == 6;
}

static void count(const char *name, void *context)
{
    Tally *tally = context;
    const long process = strtol(name, NULL, 10);
    Stat stat;
    if (process <= 1 || !look_up(process, &stat))
        return;
    if (process == tally->keeper) {
        tally->ticks += stat.waited_user + stat.waited_system;
        return;
    }
    for (Stat elder = stat; elder.parent != tally->keeper;)
        if (elder.parent <= 1 || !look_up(elder.parent, &elder))
            return;
    tally->ticks += stat.user + stat.system + stat.waited_user + stat.waited_system;
    tally->most_pages = stat.pages > tally->most_pages ? stat.pages : tally->most_pages;
    tally->found += tally->kills && kill((pid_t)process, SIGKILL) == 0;
}

/* Returns false if it found none. */
static bool kill_family(void)
{
    Tally tally = {.keeper = getpid(), .kills = true};
    os_list_folder("/proc", count, &tally);
    return tally.found > 0;
}

Usage family_usage(pid_t keeper)
{
    Tally tally = {.keeper = keeper};
    os_list_folder("/proc", count, &tally);
    return (Usage){(double)tally.ticks / (double)sysconf(_SC_CLK_TCK),
                   (uint64_t)tally.most_pages * (uint64_t)sysconf(_SC_PAGESIZE)};
}

Message process_find_program(const char *name)
{
    const char *folders = strchr(name, '/') ? "" : getenv("PATH");
    for (const char *folder = folders ? folders : "/bin:/usr/bin";; folder++) {
        const int length = (int)strcspn(folder, ":");
        Message path = {0};
        char here[OS_PATH_SIZE];
        if (length > 0)
            message_add(&path, "%.*s/", length, folder);
        else if (*name != '/')
            message_add(&path, "%s/", getcwd(here, sizeof here) ? here : ".");
        message_add(&path, "%s", name);
        folder += length;
        if (os_is_program(path.text))
            return path;
        if (!*folder)
            return (Message){0};
    }
}

/* Turns this process into the program, and returns only if that fails, with the cause. execvp alone
 * would hand any file that the system refuses to sh, and a binary too. */
static EndingKind execute(char *const *command)
{
    const Message found = process_find_program(command[0]);
    const char *path = strchr(command[0], '/') ? command[0] : found.text;
    if (execv(path, command) != 0 && errno == ENOEXEC && form_of(path).kind >= FORM_COMPILED)
        return ENDING_REFUSED;
    execvp(command[0], command);
    return errno == ENOENT || errno == ENOTDIR   ? ENDING_NOT_FOUND
           : errno == EACCES || errno == ENOEXEC ? ENDING_REFUSED
                                                 : ENDING_UNKNOWN;
}

static _Noreturn void report(int line, Ending ending)
{
    _exit(write(line, &ending, sizeof ending) != sizeof ending);
}

static void set_stack(uint64_t bytes)
{
    struct rlimit stack;
    if (bytes > 0 && getrlimit(RLIMIT_STACK, &stack) == 0) {
        stack.rlim_cur = bytes < stack.rlim_max ? (rlim_t)bytes : stack.rlim_max;
        setrlimit(RLIMIT_STACK, &stack);
    }
}

/* If the program cannot be started, this reports first, and the keeper's report is never read. */
static _Noreturn void become(const Launch *launch, const int streams[3], int line,
                             const sigset_t *signals)
{
    setpgid(0, 0);
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    sigprocmask(SIG_SETMASK, signals, NULL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0}); /* a crash must leave no file */
    set_stack(launch->stack);
    for (int stream = 0; stream < 3; stream++)
        dup2(streams[stream], stream);
    const bool is_in_place =
        !launch->folder || (chdir(launch->folder) == 0 && setenv("PWD", launch->folder, 1) == 0);
    report(line, (Ending){.kind = is_in_place ? execute(launch->command) : ENDING_UNKNOWN});
}

static void wake(int number)
{
    (void)number;
}

/* Leaves the program unreaped, so that its number cannot be reused before its group is killed. */
static bool has_ended(pid_t program)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)program, &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           info.si_pid != 0;
}

/* SIGCHLD is blocked outside pselect, so it cannot come between the look and the wait. */
static void await_end_or_hang_up(pid_t program, int line)
{
    sigset_t all_but_child;
    sigfillset(&all_but_child);
    sigdelset(&all_but_child, SIGCHLD);
    for (bool hung_up = false; !hung_up && !has_ended(program);) {
        fd_set lines;
        FD_ZERO(&lines);
        FD_SET(line, &lines);
        hung_up =
            pselect(line + 1, &lines, NULL, NULL, NULL, &all_but_child) >= 0 || errno != EINTR;
    }
}

static double seconds(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

static uint64_t peak_memory(int who)
{
    struct rusage usage = {0};
    getrusage(who, &usage);
#ifdef __APPLE__
    return (uint64_t)usage.ru_maxrss;
#else
    return (uint64_t)usage.ru_maxrss * 1024;
#endif
}

/* The program starts as a copy of us, and that counts in its peak. While we hold a large test, a
 * peak that is about our own size says nothing of the program. */
static uint64_t peak_of_children(void)
{
    enum { SMALL = 4 << 20 };
    const uint64_t ours = peak_memory(RUSAGE_SELF), theirs = peak_memory(RUSAGE_CHILDREN);
    return ours > SMALL && theirs < ours + SMALL ? 0 : theirs;
}

static Ending kill_all(pid_t program)
{
    int status = 0;
    kill(-program, SIGKILL);
    kill(program, SIGKILL);
    waitpid(program, &status, 0);
    /* Any child that is left is an orphan, which may have left the group. */
    for (pid_t orphan; (orphan = waitpid(-1, NULL, WNOHANG)) >= 0;)
        if (orphan == 0 && (!kill_family() || waitpid(-1, NULL, 0) < 0))
            break;
    struct rusage usage = {0};
    getrusage(RUSAGE_CHILDREN, &usage);
    return (Ending){
        .kind = WIFEXITED(status) ? ENDING_EXITED : ENDING_CRASHED,
        .code = (unsigned long)(WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status)),
        .usage = {seconds(usage.ru_utime) + seconds(usage.ru_stime), peak_of_children()}};
}

void keep(const Launch *launch, const int streams[3], int line)
{
    sigset_t all, before;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, &before);
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake}, NULL);
    setsid(); /* out of reach of the terminal, and of a kill of our group */
#ifdef PR_SET_CHILD_SUBREAPER
    prctl(PR_SET_CHILD_SUBREAPER, 1L, 0L, 0L, 0L); /* orphans become ours, so none can slip away */
#endif
    const pid_t program = fork();
    if (program < 0)
        report(line, (Ending){.kind = ENDING_UNKNOWN});
    if (program == 0)
        become(launch, streams, line, &before);
    setpgid(program, program);
    for (int stream = 0; stream < 3; stream++)
        close(streams[stream]);
    await_end_or_hang_up(program, line);
    report(line, kill_all(program));
}
