/* process.h on Windows. The program and all that it starts belong to a job, which the system kills
 * when our handle to it closes, and so however we end. */
#include "stress/os/process.h"

#include "base/os/windows_text.h"
#include "base/text/buffer.h"

#include <io.h>
#include <psapi.h>
#include <signal.h>
#include <string.h>

struct Process {
    HANDLE job;
    HANDLE program;        /* NULL once it has ended */
    HANDLE first_thread;   /* of the program */
    HANDLE ends[CHANNELS]; /* ours, of its three streams */
    unsigned waits;        /* since it last wrote */
    Ending ending;
};

const struct Native PROCESS_NATIVE = {"Windows", ".exe", "-Wl,--stack,"};

/* The C library alone would catch only the first Ctrl-C, and no Ctrl-Break. */
static BOOL WINAPI interrupt(DWORD event)
{
    os_catch_interrupts(true);
    raise(SIGINT);
    return event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
}

void process_prepare(void)
{
    SetConsoleCtrlHandler(interrupt, TRUE);
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX); /* programs inherit this */
}

Message process_find_program(const char *name)
{
    wchar_t found[MAX_PATH];
    const DWORD length = SearchPathW(NULL, widen(name).text, L".exe", MAX_PATH, found, NULL);
    Message path = {0};
    if (length > 0 && length < MAX_PATH)
        WideCharToMultiByte(CP_UTF8, 0, found, -1, path.text, sizeof path.text, NULL, NULL);
    path.length = strlen(path.text);
    return os_is_program(path.text) ? path : (Message){0};
}

void process_set_default(const char *variable, const char *value)
{
    if (!getenv(variable))
        SetEnvironmentVariableA(variable, value);
}

/* The C library takes backslashes as they are, except before a quote. */
static void add_word(Buffer *line, const char *word, bool is_quoted)
{
    buffer_add_string(line, is_quoted ? "\"" : "");
    for (; *word; word++) {
        const char after_backslashes = word[strspn(word, "\\")];
        if (after_backslashes == '"' || (!after_backslashes && is_quoted))
            buffer_add_string(line, "\\");
        buffer_add(line, word, 1);
    }
    buffer_add_string(line, is_quoted ? "\"" : "");
}

void print_word(FILE *out, const char *word)
{
    Buffer quoted = {0};
    add_word(&quoted, visible(word).text, !*word || word[strspn(word, PLAIN_IN_SHELL "-")]);
    fprintf(out, " %s", quoted.failed ? "..." : quoted.bytes);
    buffer_free(&quoted);
}

static wchar_t *command_line(char *const *command)
{
    Buffer line = {0};
    for (char *const *word = command; *word; word++) {
        add_word(&line, *word, !**word || strpbrk(*word, " \t\n\""));
        buffer_add_string(&line, word[1] ? " " : "");
        for (char *slash; word == command && !line.failed && (slash = strchr(line.bytes, '/'));)
            *slash = '\\';
    }
    wchar_t *wide = line.failed ? NULL : to_utf16(line.bytes);
    buffer_free(&line);
    return wide;
}

static bool connect_ends(Process *process, HANDLE theirs[CHANNELS], FILE *input)
{
    enum { PIPE_SIZE = 1 << 16 };
    bool connected;
    if (input) {
        HANDLE self = GetCurrentProcess(),
               file = (HANDLE)_get_osfhandle(_fileno(input)); /* NOLINT */
        connected = SetFilePointer(file, 0, NULL, FILE_BEGIN) == 0 &&
                    DuplicateHandle(self, file, self, &theirs[CHANNEL_INPUT], 0, FALSE,
                                    DUPLICATE_SAME_ACCESS);
    } else {
        connected =
            CreatePipe(&theirs[CHANNEL_INPUT], &process->ends[CHANNEL_INPUT], NULL, PIPE_SIZE) &&
            SetNamedPipeHandleState(process->ends[CHANNEL_INPUT], &(DWORD){PIPE_NOWAIT}, NULL,
                                    NULL);
    }
    for (int which = CHANNEL_OUTPUT; connected && which < CHANNELS; which++)
        connected = CreatePipe(&process->ends[which], &theirs[which], NULL, PIPE_SIZE);
    for (int which = 0; connected && which < CHANNELS; which++)
        connected = SetHandleInformation(theirs[which], HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    return connected;
}

static void create(Process *process, wchar_t *line, const wchar_t *folder,
                   const HANDLE theirs[CHANNELS])
{
    STARTUPINFOW startup = {.cb = sizeof startup,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdInput = theirs[CHANNEL_INPUT],
                            .hStdOutput = theirs[CHANNEL_OUTPUT],
                            .hStdError = theirs[CHANNEL_ERRORS]};
    PROCESS_INFORMATION started;
    if (!CreateProcessW(NULL, line, NULL, NULL, TRUE, CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP,
                        NULL, folder, &startup, &started)) {
        const DWORD error = GetLastError();
        const bool missing = error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND;
        process->ending.kind = missing ? ENDING_NOT_FOUND : ENDING_REFUSED;
        return;
    }
    if (AssignProcessToJobObject(process->job, started.hProcess)) {
        process->program = started.hProcess;
        ResumeThread(started.hThread);
    } else {
        TerminateProcess(started.hProcess, 1);
        CloseHandle(started.hProcess);
    }
    process->first_thread = started.hThread;
}

static void close_all(const HANDLE *handles, int count)
{
    for (int i = 0; i < count; i++)
        if (handles[i])
            CloseHandle(handles[i]);
}

Process *process_start(const Launch *launch, FILE *input)
{
    Process *process = malloc(sizeof *process);
    if (!process)
        return NULL;
    *process = (Process){.job = CreateJobObjectW(NULL, NULL), .ending.kind = ENDING_UNKNOWN};
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                                       JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION};
    HANDLE theirs[CHANNELS] = {NULL};
    wchar_t *line = command_line(launch->command);
    if (line && process->job &&
        SetInformationJobObject(process->job, JobObjectExtendedLimitInformation, &limits,
                                sizeof limits) &&
        connect_ends(process, theirs, input))
        create(process, line, launch->folder ? widen(launch->folder).text : NULL, theirs);
    close_all(theirs, CHANNELS);
    free(line);
    return process;
}

ptrdiff_t process_read(Process *process, Channel channel, void *into, size_t size)
{
    HANDLE end = process->ends[channel];
    DWORD count;
    if (!PeekNamedPipe(end, NULL, 0, NULL, &count, NULL))
        return -1;
    if (count == 0)
        return process->program ? 0 : -1;
    process->waits = 0;
    return ReadFile(end, into, count < size ? count : (DWORD)size, &count, NULL) ? (ptrdiff_t)count
                                                                                 : -1;
}

/* A pipe that does not wait may take nothing of a write that does not fit whole. */
size_t process_write(Process *process, const void *bytes, size_t size)
{
    enum { PIECE = 512 };
    DWORD count;
    return WriteFile(process->ends[CHANNEL_INPUT], bytes, size < PIECE ? (DWORD)size : PIECE,
                     &count, NULL)
               ? count
               : size;
}

/* A pipe cannot be waited on, and the shortest sleep is far longer than a move in a game takes. So
 * the first waits only give way to the program. */
void process_wait(Process *process, bool to_write)
{
    enum { YIELDS = 500 };
    (void)to_write;
    if (process->waits++ < YIELDS)
        SwitchToThread();
    else if (process->program)
        WaitForSingleObject(process->program, 1);
}

static double cpu_seconds(const Process *process)
{
    /* Wine keeps no account of a job, so the time of the program's first thread is the least that
     * we report. */
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION job = {0};
    FILETIME created, exited, kernel = {0}, user = {0};
    QueryInformationJobObject(process->job, JobObjectBasicAccountingInformation, &job, sizeof job,
                              NULL);
    GetThreadTimes(process->first_thread, &created, &exited, &kernel, &user);
    const double of_job = (double)(job.TotalUserTime.QuadPart + job.TotalKernelTime.QuadPart);
    const double own = ((double)kernel.dwHighDateTime + user.dwHighDateTime) * 0x1p32 +
                       kernel.dwLowDateTime + user.dwLowDateTime;
    return (of_job > own ? of_job : own) / 1e7; /* the unit is 100 ns */
}

/* Likewise, the program's own working set is the least memory that we report. */
Usage process_usage(const Process *process)
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION job = {0};
    PROCESS_MEMORY_COUNTERS own = {0};
    QueryInformationJobObject(process->job, JobObjectExtendedLimitInformation, &job, sizeof job,
                              NULL);
    if (process->program)
        K32GetProcessMemoryInfo(process->program, &own, sizeof own);
    return (Usage){cpu_seconds(process), job.PeakProcessMemoryUsed > own.PeakWorkingSetSize
                                             ? job.PeakProcessMemoryUsed
                                             : own.PeakWorkingSetSize};
}

const Ending *process_ending(Process *process)
{
    if (process->program && WaitForSingleObject(process->program, 0) == WAIT_OBJECT_0) {
        DWORD code = 0;
        GetExitCodeProcess(process->program, &code);
        process->ending = (Ending){.kind = code >> 28 == 0xC ? ENDING_CRASHED : ENDING_EXITED,
                                   .code = code,
                                   .usage = process_usage(process)};
        TerminateJobObject(process->job, 1);
        CloseHandle(process->program);
        process->program = NULL;
    }
    return process->program ? NULL : &process->ending;
}

Ending process_stop(Process *process)
{
    if (process->program && TerminateJobObject(process->job, 1))
        WaitForSingleObject(process->program, INFINITE);
    process_ending(process);
    const Ending ending = process->ending;
    close_all(process->ends, CHANNELS);
    close_all(&process->first_thread, 1);
    close_all(&process->job, 1);
    free(process);
    return ending;
}

const char *process_crash_name(unsigned long code)
{
    return code == EXCEPTION_ACCESS_VIOLATION      ? "an access violation"
           : code == EXCEPTION_STACK_OVERFLOW      ? "a stack overflow"
           : code == EXCEPTION_INT_DIVIDE_BY_ZERO  ? "a division by zero"
           : code == EXCEPTION_ILLEGAL_INSTRUCTION ? "an illegal instruction"
                                                   : NULL;
}
