/* process.h on POSIX. */
#include "stress/os/process.h"

#include "stress/os/posix_keeper.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

/* Our ends of the program's channels, and of the keeper's line. */
enum { LINE = CHANNELS, ENDS };

struct Process {
    pid_t keeper;
    int ends[ENDS];   /* -1 once closed */
    bool ready[ENDS]; /* the last wait saw something there */
    Ending ending;    /* known once the line is closed */
};

#ifdef __APPLE__
const struct Native PROCESS_NATIVE = {"macOS", "", NULL};
#else
const struct Native PROCESS_NATIVE = {"Linux", "", NULL};
#endif

void process_prepare(void)
{
    os_survive_closed_pipes();
    /* With one of the standard streams closed, a pipe would take its number. */
    int spare;
    while ((spare = open("/dev/null", O_RDONLY)) >= 0 && spare <= STDERR_FILENO)
        continue;
    close(spare);
}

void process_set_default(const char *variable, const char *value)
{
    setenv(variable, value, 0);
}

static void close_all(int *ends, int count)
{
    for (int i = 0; i < count; i++) {
        if (ends[i] >= 0)
            close(ends[i]);
        ends[i] = -1;
    }
}

static bool connect_ends(int which, int *ours, int *theirs)
{
    int pair[2];
    if ((which == LINE ? socketpair(AF_UNIX, SOCK_STREAM, 0, pair) : pipe(pair)) != 0)
        return false;
    *ours = pair[which == CHANNEL_INPUT];
    *theirs = pair[which != CHANNEL_INPUT];
    fcntl(*ours, F_SETFD, FD_CLOEXEC);
    fcntl(*theirs, F_SETFD, FD_CLOEXEC);
    return which == LINE || fcntl(*ours, F_SETFL, O_NONBLOCK) == 0;
}

Process *process_start(const Launch *launch, FILE *input)
{
    Process *process = malloc(sizeof *process);
    if (!process)
        return NULL;
    *process = (Process){.keeper = -1, .ends = {-1, -1, -1, -1}};
    int theirs[ENDS] = {-1, -1, -1, -1};
    bool connected =
        !input || (lseek(fileno(input), 0, SEEK_SET) == 0 &&
                   (theirs[CHANNEL_INPUT] = fcntl(fileno(input), F_DUPFD_CLOEXEC, 0)) >= 0);
    for (int which = input ? CHANNEL_OUTPUT : CHANNEL_INPUT; connected && which < ENDS; which++)
        connected = connect_ends(which, &process->ends[which], &theirs[which]);
    if (connected)
        process->keeper = fork();
    if (process->keeper == 0) {
        close_all(process->ends, ENDS);
        keep(launch, theirs, theirs[LINE]);
    }
    close_all(theirs, ENDS);
    if (process->keeper > 0)
        return process;
    close_all(process->ends, ENDS);
    free(process);
    return NULL;
}

ptrdiff_t process_read(Process *process, Channel channel, void *into, size_t size)
{
    int *end = &process->ends[channel];
    bool *ready = &process->ready[channel];
    if (*end >= 0 && !*ready && process->ends[LINE] >= 0)
        return 0;
    *ready = false;
    const ptrdiff_t count = *end < 0 ? 0 : read(*end, into, size);
    if (count > 0 || (count < 0 && errno == EAGAIN && process->ends[LINE] >= 0))
        return count > 0 ? count : 0;
    close_all(end, 1);
    return -1;
}

size_t process_write(Process *process, const void *bytes, size_t size)
{
    const ptrdiff_t count = write(process->ends[CHANNEL_INPUT], bytes, size);
    return count >= 0 ? (size_t)count : errno == EAGAIN ? 0 : size;
}

void process_wait(Process *process, bool to_write)
{
    struct pollfd events[ENDS] = {
        {.fd = to_write ? process->ends[CHANNEL_INPUT] : -1, .events = POLLOUT}};
    for (int which = CHANNEL_OUTPUT; which < ENDS; which++)
        events[which] = (struct pollfd){.fd = process->ends[which], .events = POLLIN};
    poll(events, ENDS, 50);
    for (int which = 0; which < ENDS; which++)
        process->ready[which] = events[which].revents != 0;
}

Usage process_usage(const Process *process)
{
    return family_usage(process->keeper);
}

static void read_ending(Process *process)
{
    if (read(process->ends[LINE], &process->ending, sizeof(Ending)) != sizeof(Ending))
        process->ending = (Ending){.kind = ENDING_UNKNOWN};
    waitpid(process->keeper, NULL, 0);
    close_all(&process->ends[LINE], 1);
}

const Ending *process_ending(Process *process)
{
    if (process->ends[LINE] >= 0 && process->ready[LINE])
        read_ending(process);
    return process->ends[LINE] < 0 ? &process->ending : NULL;
}

Ending process_stop(Process *process)
{
    if (process->ends[LINE] >= 0) {
        shutdown(process->ends[LINE], SHUT_WR);
        read_ending(process);
    }
    const Ending ending = process->ending;
    close_all(process->ends, ENDS);
    free(process);
    return ending;
}

const char *process_crash_name(unsigned long code)
{
    static const char *const names[] = {
        [SIGSEGV] = "SIGSEGV", [SIGABRT] = "SIGABRT", [SIGFPE] = "SIGFPE",   [SIGILL] = "SIGILL",
        [SIGBUS] = "SIGBUS",   [SIGKILL] = "SIGKILL", [SIGPIPE] = "SIGPIPE", [SIGTERM] = "SIGTERM",
        [SIGTRAP] = "SIGTRAP", [SIGINT] = "SIGINT",   [SIGXCPU] = "SIGXCPU", [SIGXFSZ] = "SIGXFSZ"};
    return code < sizeof names / sizeof names[0] ? names[code] : NULL;
}

/* $( ) drops the line ends that close its output. The third character of IFS is one. */
static void print_spelled(FILE *out, const char *word)
{
    fputs(" \"$(printf '", out);
    for (const char *byte = word; *byte; byte++)
        fprintf(out, strchr(PLAIN_IN_SHELL, *byte) ? "%c" : "\\%03o", (unsigned char)*byte);
    fputs("')", out);
    for (size_t end = strlen(word); end > 0 && word[end - 1] == '\n'; end--)
        fputs("${IFS#??}", out);
    putc('"', out);
}

void print_word(FILE *out, const char *word)
{
    if (strcmp(visible(word).text, word) != 0) {
        print_spelled(out, word);
        return;
    }
    const char *mark = *word && !word[strspn(word, PLAIN_IN_SHELL "-")] ? "" : "'";
    fprintf(out, " %s", mark);
    for (; *word; word++)
        fprintf(out, *word == '\'' ? "'\\''" : "%c", *word);
    fputs(mark, out);
}
