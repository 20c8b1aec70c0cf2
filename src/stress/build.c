#include "stress/build.h"

#include "base/os/os.h"
#include "base/text/complain.h"
#include "stress/java.h"
#include "stress/languages.h"
#include "stress/programs.h"
#include "stress/quote.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

enum { MAX_SOURCE = 16 << 20, COMPILER_SECONDS = 30 };

#define SANITIZER_FLAGS                                                                            \
    "-g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS"

/* What the marks in a language's commands stand for. */
typedef struct {
    const char *compiler;
    Message source, program, main_class, stack;
} Names;

static void add_words(Paths *command, const char *words, const Names *names)
{
    while (*words) {
        const int length = (int)strcspn(words, " "), plain = (int)strcspn(words, " %");
        const char mark = (char)(plain < length ? words[plain + 1] : 0);
        Message word = {0};
        message_add(&word, "%.*s%s", plain, words,
                    mark == 'c'   ? names->compiler
                    : mark == 's' ? names->source.text
                    : mark == 'p' ? names->program.text
                    : mark == 'm' ? names->main_class.text
                    : mark == 'k' ? names->stack.text
                                  : "");
        paths_add(command, word.text);
        words += length + (words[length] == ' ');
    }
}

static const char *find_compiler(const Language *language, const char *path, Trial *trial)
{
    char found[PROCESS_PATH_SIZE];
    for (const char *const *name = language->compilers; *name; name++)
        if (process_find_program(*name, found))
            return *name;
    Message *verdict = conclude(trial, TRIAL_CANNOT_RUN);
    message_add(verdict, "%s is %s, which needs", visible(path).text, language->name);
    for (const char *const *name = language->compilers; *name; name++)
        message_add(verdict, "%s %s", name == language->compilers ? "" : " or", *name);
    message_add(verdict, " on the PATH");
    return NULL;
}

static bool read_source(const char *path, Buffer *source, Trial *trial)
{
    FILE *file = os_is_pipe(path) ? NULL : os_open(path, "rb");
    char bytes[1 << 12];
    for (size_t count;
         file && source->size <= MAX_SOURCE && (count = fread(bytes, 1, sizeof bytes, file)) > 0;)
        buffer_add(source, bytes, count);
    if (!file || ferror(file) || !buffer_add(source, "", 0))
        message_add(conclude(trial, TRIAL_CANNOT_RUN), "cannot read %s: %s", visible(path).text,
                    os_is_pipe(path) ? "it is a pipe" : strerror(errno));
    else if (source->size > MAX_SOURCE)
        message_add(conclude(trial, TRIAL_COMPILE_ERROR), "the file is over %d MiB",
                    MAX_SOURCE >> 20);
    else if (strlen(source->bytes) < source->size)
        message_add(conclude(trial, TRIAL_COMPILE_ERROR),
                    "the file has zero bytes, as UTF-16 has; save it as UTF-8");
    if (file)
        fclose(file);
    return trial->kind == TRIAL_PASSED;
}

/* A byte order mark is left out, since javac refuses it. */
static bool place_source(const Buffer *source, const char *folder, const char *name)
{
    const size_t mark = source->size >= 3 && memcmp(source->bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    Message path = {0};
    message_add(&path, "%s/%s", folder, name);
    FILE *file = os_create(path.text, NULL);
    if (!file)
        return false;
    const bool is_written =
        fwrite(source->bytes + mark, 1, source->size - mark, file) == source->size - mark;
    return fclose(file) == 0 && is_written;
}

static void choose_names(Names *names, const Language *language, const Buffer *source,
                         uint64_t stack)
{
    /* Java takes seconds to fill a larger stack, so an endless recursion would look like a slow
     * run. */
    const uint64_t java_least = 1 << 20, java_most = 64 << 20;
    message_add(&names->program, "main%s", PROCESS_NATIVE.extension);
    if (language->family == FAMILY_JAVA) {
        const JavaNames java = find_java_names(source->bytes);
        names->source = java.file;
        names->main_class = java.main_class;
        message_add(&names->stack, "%" PRIu64 "k",
                    (stack < java_least  ? java_least
                     : stack > java_most ? java_most
                                         : stack) >>
                        10);
    } else {
        message_add(&names->source, "main");
    }
    message_add(&names->source, "%s", language->extensions[0]);
}

static void judge_compiler(const Run *run, const char *compiler, Trial *trial)
{
    const Ending ending = run->ending;
    if (run->halt == HALT_REQUESTED)
        conclude(trial, TRIAL_STOPPED);
    else if (ending.kind != ENDING_EXITED && ending.kind != ENDING_CRASHED)
        message_add(conclude(trial, TRIAL_CANNOT_RUN), "cannot run %s", compiler);
    else if (run->halt != HALT_NONE)
        message_add(conclude(trial, TRIAL_COMPILE_ERROR), "%s took too much %s", compiler,
                    run->halt == HALT_MEMORY                            ? "memory"
                    : run->halt == HALT_SLOW || run->halt == HALT_STUCK ? "time"
                                                                        : "output");
    else if (ending.kind == ENDING_CRASHED || ending.code != 0)
        message_add(conclude(trial, TRIAL_COMPILE_ERROR), "%s refused the file", compiler);
}

/* Free Pascal prints its errors on stdout, so both streams go to one excerpt. */
static void compile(char *const *command, const char *folder, Trial *trial)
{
    Run run = {.cpu_limit = COMPILER_SECONDS,
               .output_limit = ERRORS_LIMIT,
               .memory_limit = UINT64_C(2) << 30};
    FILE *no_input = scratch_file();
    if (no_input && run_start(&run, &(Launch){command, no_input, folder, 0})) {
        unsigned char bytes[1 << 12];
        for (size_t count; (count = run_read(&run, bytes, sizeof bytes)) > 0;)
            excerpt_add(&run.errors, (const char *)bytes, count);
        run_finish(&run);
        judge_compiler(&run, command[0], trial);
        trial->errors = run.errors;
    } else {
        out_of_resources(trial);
    }
    if (no_input)
        fclose(no_input);
}

static void show_command(const char *path, char *const *command)
{
    complain("building %s:", visible(path).text);
    for (; *command; command++)
        print_word(stderr, *command);
    complain("\n");
}

static void run_compiler(const Language *language, const Names *names, const char *path,
                         bool sanitizes, const Solution *solution, Trial *trial)
{
    Paths command = {0};
    add_words(&command, language->build, names);
    if (language->family == FAMILY_C && sanitizes)
        add_words(&command, SANITIZER_FLAGS, names);
    if (language->family == FAMILY_C && PROCESS_NATIVE.stack_flag) {
        Message flag = {0};
        message_add(&flag, "%s%" PRIu64, PROCESS_NATIVE.stack_flag, stack_size(solution));
        paths_add(&command, flag.text);
    }
    if (paths_as_command(&command)) {
        show_command(path, paths_array(&command));
        compile(paths_array(&command), solution->folder, trial);
    } else {
        out_of_resources(trial);
    }
    paths_free(&command);
}

/* Windows would look for the program in our own folder, so it gets its whole path. */
static void set_command(Build *build, const Language *language, Names *names, Solution *solution,
                        Trial *trial)
{
    names->program.length = 0;
    message_add(&names->program, "%s/main%s", solution->folder, PROCESS_NATIVE.extension);
    add_words(&build->command, language->run, names);
    solution->command = paths_as_command(&build->command);
    if (!solution->command)
        out_of_resources(trial);
}

bool build_source(Build *build, const char *path, bool sanitizes, Solution *solution, Trial *trial)
{
    const Language *language = language_of(path);
    Buffer source = {0};
    Names names = {0};
    *trial = (Trial){0};
    if (read_source(path, &source, trial) &&
        (names.compiler = find_compiler(language, path, trial))) {
        choose_names(&names, language, &source, stack_size(solution));
        build->folder = scratch_folder_new();
        solution->folder = build->folder ? scratch_folder_path(build->folder) : NULL;
        if (solution->folder && place_source(&source, solution->folder, names.source.text))
            run_compiler(language, &names, path, sanitizes, solution, trial);
        else
            out_of_resources(trial);
    }
    buffer_free(&source);
    if (trial->kind == TRIAL_PASSED)
        set_command(build, language, &names, solution, trial);
    if (sanitizes) /* No judge minds a leak. */
        process_set_default("ASAN_OPTIONS", "detect_leaks=0");
    return trial->kind == TRIAL_PASSED;
}

/* The copy has the file's permissions. */
static bool copy_file(const char *from, const char *to)
{
    FILE *source = os_open(from, "rb"), *copy = source ? os_create(to, from) : NULL;
    for (int byte; copy && (byte = getc(source)) != EOF && putc(byte, copy) != EOF;)
        continue;
    const bool is_whole = copy && feof(source);
    if (source)
        fclose(source);
    return copy && fclose(copy) == 0 && is_whole;
}

/* Many a script starts by going to its own folder, so it runs as a copy. A compiled program stays
 * beside any libraries that it needs. */
bool isolate_program(Build *build, const char *path, Solution *solution, Trial *trial)
{
    char program[PROCESS_PATH_SIZE];
    build->folder = scratch_folder_new();
    bool is_ready = build->folder && process_whole_path(path, program);
    if (is_ready) {
        const char *scratch = scratch_folder_path(build->folder);
        message_add(&build->empty_folder, "%s/empty", scratch);
        os_make_folder(build->empty_folder.text);
        if (is_script(path)) {
            snprintf(program, sizeof program, "%s/script", scratch);
            os_make_folder(program);
            snprintf(program, sizeof program, "%s/script/%s", scratch, file_name(path));
            is_ready = copy_file(path, program);
        }
        paths_add(&build->command, program);
    }
    solution->folder = build->empty_folder.text;
    solution->command = paths_as_command(&build->command);
    if (!is_ready || !solution->command)
        out_of_resources(trial);
    return trial->kind == TRIAL_PASSED;
}

void build_free(Build *build)
{
    scratch_folder_free(build->folder);
    paths_free(&build->command);
}
