#include "stress/build.h"

#include "base/os/os.h"
#include "base/text/complain.h"
#include "kit/content.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SOURCE = 16 << 20 };

#define SANITIZER_FLAGS                                                                            \
    "-g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS"

/* Less those that right contest code often has. */
#define WARNING_FLAGS                                                                              \
    "-Wall -Wno-unused -Wno-unused-result -Wno-sign-compare -Wno-misleading-indentation "          \
    "-Wno-char-subscripts -Wno-deprecated-declarations -Wno-parentheses -Wno-write-strings "       \
    "-Wno-unknown-pragmas"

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
        message_add(conclude(trial, TRIAL_COMPILE_ERROR), "the file is over %s",
                    size_in_words(MAX_SOURCE).text);
    else if (strlen(source->bytes) < source->size)
        message_add(conclude(trial, TRIAL_COMPILE_ERROR),
                    "the file has zero bytes, as UTF-16 has; save it as UTF-8");
    if (file)
        fclose(file);
    return source->bytes && trial->kind == TRIAL_PASSED;
}

/* A byte order mark is left out, since javac refuses it. */
static bool place_source(const Compilation *plan, const char *text, Trial *trial)
{
    Message path = {0};
    message_add(&path, "%s/%s", plan->folder, plan->source.text);
    FILE *file = os_open(path.text, "wb");
    const bool is_written =
        file && fputs(text + (strncmp(text, "\xEF\xBB\xBF", 3) ? 0 : 3), file) != EOF;
    if (!file || fclose(file) != 0 || !is_written)
        out_of_resources(trial);
    return trial->kind == TRIAL_PASSED;
}

static void report_missing_compiler(const Language *language, const char *path, Trial *trial)
{
    Message *verdict = conclude(trial, TRIAL_CANNOT_RUN);
    message_add(verdict, "%s is %s, which needs", visible(path).text, language->name);
    for (const char *const *name = language->compilers; *name; name++)
        message_add(verdict, "%s %s", name == language->compilers ? "" : " or", *name);
    message_add(verdict, " on the PATH");
}

/* Warnings are off, so that a compiler's first lines are its first error. */
static const char *usual_flags(const Build *build)
{
    if (build->plan.dialect->quiet_flags)
        return build->sanitizes ? SANITIZER_FLAGS : "";
    return build->sanitizes ? "-w " SANITIZER_FLAGS : "-w";
}

static void show_command(const Build *build, const char *path)
{
    Paths command = compiler_command(&build->plan, usual_flags(build));
    complain("building %s:", visible(path).text);
    for (size_t i = 0; i < paths_count(&command); i++)
        print_word(stderr, paths_at(&command, i));
    complain("\n");
    paths_free(&command);
}

static void note_refusal(Build *build, const Dialect *first, const Excerpt *errors)
{
    const Mark mark = errors->mark_counts[MARK_ERROR] && build->plan.dialect != first
                          ? MARK_ERROR
                          : MARK_NEWER_FEATURE;
    if (build->plan.dialect == first && errors->mark_counts[mark] == 0)
        return;
    message_add(&build->note, "%s may refuse this source, since it is not %s: %s",
                names_dialect(build->judge->dialects, first) ? build->judge->name : "a judge",
                first->name, excerpt_marked(errors, mark).text);
}

/* A compiler that lacks the dialect stops at one error, before it reads the source. That fits
 * worst.
 */
static uint64_t count_errors(const Build *build, const Trial *trial)
{
    return excerpt_has_error(&trial->errors, (const char *[]){build->plan.source.text, NULL})
               ? trial->errors.mark_counts[MARK_ERROR]
               : UINT64_MAX;
}

/* Takes the first dialect that compiles, or else the one with the fewest errors. */
static void choose_dialect(Build *build, const char *path, Trial *best)
{
    const Dialect *dialects[MAX_DIALECTS], *chosen;
    const size_t count = list_dialects(build->plan.language, build->judge->dialects, dialects);
    build->plan.dialect = chosen = dialects[0];
    show_command(build, path);
    bool goes_on = compile(&build->plan, usual_flags(build), best);
    const Excerpt first_errors = best->errors;
    for (size_t i = 1; goes_on && i < count && best->kind == TRIAL_COMPILE_ERROR; i++) {
        Trial trial;
        build->plan.dialect = dialects[i];
        goes_on = compile(&build->plan, usual_flags(build), &trial);
        if (trial.kind != TRIAL_COMPILE_ERROR ||
            count_errors(build, &trial) < count_errors(build, best)) {
            *best = trial;
            chosen = dialects[i];
        }
    }
    build->plan.dialect = chosen;
    if (chosen != dialects[0])
        show_command(build, path);
    if (best->kind == TRIAL_PASSED)
        note_refusal(build, dialects[0], &first_errors);
}

/* A compile error is the solution's only if the compiler can build an empty program. */
static void confirm_compile_error(const Build *build, Trial *trial)
{
    Trial control = {0};
    if (place_source(&build->plan, build->plan.language->empty_program, &control))
        compile(&build->plan, usual_flags(build), &control);
    if (control.kind == TRIAL_COMPILE_ERROR) {
        *trial = (Trial){0};
        message_add(conclude(trial, TRIAL_BROKEN), "%s fails here even on an empty program: %s",
                    build->plan.compiler, excerpt_cause(&control.errors).text);
    } else if (control.kind != TRIAL_PASSED) {
        *trial = control;
    }
}

bool give_own_folder(Build *build, Solution *solution, Trial *trial)
{
    build->folder = scratch_folder_new();
    solution->folder = build->folder ? scratch_folder_path(build->folder) : NULL;
    if (!solution->folder)
        out_of_resources(trial);
    return solution->folder != NULL;
}

static bool set_command(Build *build, Solution *solution, Trial *trial)
{
    solution->command = paths_as_command(&build->command);
    if (!solution->command)
        out_of_resources(trial);
    return trial->kind == TRIAL_PASSED;
}

/* No judge minds a leak. A frame's place comes first, since a long line is cut. Go needs a cache,
 * which it would look for in the home folder. */
static void set_environment(const Build *build)
{
    process_set_default("ASAN_OPTIONS",
                        "detect_leaks=0:handle_abort=1:stack_trace_format='    #%n %S %f'");
    const char *home = getenv("HOME");
    if (!(home && os_exists(home)) && !getenv("LocalAppData"))
        process_set_default("GOCACHE", build->plan.folder);
}

bool build_source(Build *build, Solution *solution, Trial *trial)
{
    const Language *language = language_of(solution->name);
    Buffer source = {0};
    const bool is_read = read_source(solution->name, &source, trial);
    if (is_read && give_own_folder(build, solution, trial) &&
        !plan_compilation(&build->plan, language, source.bytes, solution->folder,
                          stack_size(solution)))
        report_missing_compiler(language, solution->name, trial);
    if (is_read && trial->kind == TRIAL_PASSED && place_source(&build->plan, source.bytes, trial)) {
        set_environment(build);
        choose_dialect(build, solution->name, trial);
        if (trial->kind == TRIAL_COMPILE_ERROR)
            confirm_compile_error(build, trial);
    }
    buffer_free(&source);
    if (trial->kind != TRIAL_PASSED)
        return false;
    build->command = solution_command(&build->plan);
    return set_command(build, solution, trial);
}

bool rebuild_to_find_faults(const Build *build, Message *warning)
{
    Trial trial;
    Message flags = {0};
    const char *quiet = build->plan.dialect->quiet_flags;
    message_add(&flags, "-Og " WARNING_FLAGS " " SANITIZER_FLAGS " %s", quiet ? quiet : "");
    compile(&build->plan, flags.text, &trial);
    *warning = excerpt_marked(&trial.errors, MARK_WARNING);
    return trial.kind == TRIAL_PASSED;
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
bool isolate_program(Build *build, Solution *solution, Trial *trial)
{
    if (!give_own_folder(build, solution, trial))
        return false;
    const char *path = solution->name;
    char program[PROCESS_PATH_SIZE];
    snprintf(program, sizeof program, "%s/%s", solution->folder, file_name(path));
    if (!(form_of(path).kind == FORM_SCRIPT ? copy_file(path, program)
                                            : process_whole_path(path, program)))
        out_of_resources(trial);
    paths_add(&build->command, program);
    return set_command(build, solution, trial);
}

void build_free(Build *build)
{
    scratch_folder_free(build->folder);
    paths_free(&build->command);
}
