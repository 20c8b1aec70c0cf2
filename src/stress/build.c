#include "stress/build.h"

#include "base/os/os.h"
#include "base/text/complain.h"
#include "kit/content.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SOURCE = 16 << 20, COMPILER_SECONDS = 30 };

#define SANITIZER_FLAGS                                                                            \
    "-g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS"

/* Less those that right contest code often has. */
#define WARNING_FLAGS                                                                              \
    "-Wall -Wno-unused -Wno-unused-result -Wno-sign-compare -Wno-misleading-indentation "          \
    "-Wno-char-subscripts -Wno-deprecated-declarations -Wno-parentheses -Wno-write-strings "       \
    "-Wno-unknown-pragmas"

/* It stops once it has more than `most` bytes. */
static bool read_file(const char *path, size_t most, Buffer *content, Trial *trial)
{
    FILE *file = os_is_pipe(path) ? NULL : os_open(path, "rb");
    char bytes[1 << 12];
    for (size_t count;
         file && content->size <= most && (count = fread(bytes, 1, sizeof bytes, file)) > 0;)
        buffer_add(content, bytes, count);
    const bool is_read = file && !ferror(file) && buffer_add(content, "", 0);
    if (!is_read)
        message_add(conclude(trial, TRIAL_CANNOT_RUN), "cannot read %s: %s", visible(path).text,
                    os_is_pipe(path) ? "it is a pipe" : strerror(errno));
    if (file)
        fclose(file);
    return is_read;
}

/* Writes the source into the build's folder, with the permissions of `model`, if any. */
static bool place_source(const Build *build, const char *model, const char *bytes, size_t size,
                         Trial *trial)
{
    const Message path = message_of("%s/%s", build->solution->launch.folder, build->source.text);
    os_remove(path.text);
    FILE *file = os_create(path.text, model);
    const bool is_written = file && fwrite(bytes, 1, size, file) == size;
    if (!file || fclose(file) != 0 || !is_written)
        out_of_resources(trial);
    return trial->kind == TRIAL_PASSED;
}

static bool read_source(const char *path, Buffer *source, Trial *trial)
{
    if (!read_file(path, MAX_SOURCE, source, trial))
        return false;
    if (source->size > MAX_SOURCE)
        message_add(conclude(trial, TRIAL_COMPILE_ERROR), "the file is over %s",
                    size_in_words(MAX_SOURCE).text);
    else if (memchr(source->bytes, 0, source->size))
        message_add(conclude(trial, TRIAL_COMPILE_ERROR),
                    "the file has zero bytes, as UTF-16 has; save it as UTF-8");
    return trial->kind == TRIAL_PASSED;
}

static bool find_compiler(Build *build, Trial *trial)
{
    const Language *language = build->language;
    Message missing = {0};
    for (const char *const *name = language->compilers; *name; name++) {
        build->compiler = *name;
        if (process_find_program(*name).length)
            return true;
        message_add(&missing, "%s%s", missing.length ? " or " : "", *name);
    }
    message_add(conclude(trial, TRIAL_CANNOT_RUN), "%s is %s, which needs %s on the PATH",
                visible(build->solution->name).text, language->name, missing.text);
    return false;
}

/* Java takes seconds to fill a larger stack, so an endless recursion would look like a slow run. */
static uint64_t java_stack(uint64_t stack)
{
    const uint64_t least = 1 << 20, most = 64 << 20;
    return stack < least ? least : stack > most ? most : stack;
}

static void add_meaning(Message *word, char mark, const Build *build)
{
    if (mark == 'c')
        message_add(word, "%s", build->compiler);
    else if (mark == 'f')
        message_add(word, "%s", build->solution->launch.folder);
    else if (mark == 's')
        message_add(word, "%s", build->source.text);
    else if (mark == 'm')
        message_add(word, "%s", build->main_class.text);
    else if (mark == 'p')
        message_add(word, "main%s", PROCESS_NATIVE.extension);
    else if (mark == 'k')
        message_add(word, "%" PRIu64 "k", java_stack(build->solution->launch.stack) >> 10);
}

static void add_words(Paths *command, const char *words, const Build *build)
{
    for (; *words; words += *words == ' ') {
        Message word = {0};
        const bool is_dialect = strncmp(words, "%d", 2) == 0;
        for (; *words && *words != ' '; words++)
            if (*words == '%')
                add_meaning(&word, *++words, build);
            else
                message_add(&word, "%c", *words);
        if (is_dialect)
            add_words(command, build->dialect->flags, build);
        else
            paths_add(command, word.text);
    }
}

/* `flags` are more words for a compiler of C or C++. The caller frees the command. */
static Paths compiler_command(const Build *build, const char *flags)
{
    Paths command = {0};
    add_words(&command, build->language->build, build);
    if (build->language->family == FAMILY_C)
        add_words(&command, flags, build);
    if (build->language->family == FAMILY_C && PROCESS_NATIVE.stack_flag) {
        const Message flag =
            message_of("%s%" PRIu64, PROCESS_NATIVE.stack_flag, build->solution->launch.stack);
        paths_add(&command, flag.text);
    }
    return command;
}

/* The trial passes if the compiler does. Either way it has the compiler's output, of both streams,
 * since Free Pascal prints its errors on stdout. Returns whether the compiler refused the source,
 * within its limits. */
static bool compile(const Build *build, const char *flags, Trial *trial)
{
    Paths command = compiler_command(build, flags);
    const Solution compiler = {
        build->compiler,
        {paths_as_command(&command), .folder = build->solution->launch.folder},
        COMPILER_SECONDS,
        .memory_limit = UINT64_C(2) << 30};
    Buffer printed = {0};
    *trial = (Trial){0};
    if (compiler.launch.command)
        try_on_file(&compiler, "", ERRORS_LIMIT, &printed, trial);
    else
        out_of_resources(trial);
    excerpt_add(&trial->errors, printed.bytes, printed.size);
    excerpt_finish(&trial->errors);
    buffer_free(&printed);
    paths_free(&command);
    const TrialKind kind = trial->kind;
    if (kind != TRIAL_PASSED && is_verdict(kind))
        message_add(conclude(trial, TRIAL_COMPILE_ERROR),
                    kind == TRIAL_RUNTIME_ERROR ? "%s refused the file" : "%s reached its %s",
                    build->compiler, trial_name(kind));
    return kind == TRIAL_RUNTIME_ERROR;
}

/* Warnings are off, so that a compiler's first lines are its first error. */
static const char *usual_flags(const Build *build)
{
    if (build->dialect->quiet_flags)
        return build->sanitizes ? SANITIZER_FLAGS : "";
    return build->sanitizes ? "-w " SANITIZER_FLAGS : "-w";
}

static void show_command(const Build *build)
{
    Paths command = compiler_command(build, usual_flags(build));
    complain("building %s:", visible(build->solution->name).text);
    for (size_t i = 0; i < paths_count(&command); i++)
        print_word(stderr, paths_at(&command, i));
    complain("\n");
    paths_free(&command);
}

static void note_refusal(Build *build, const Dialect *first, const Excerpt *errors)
{
    const Mark mark = errors->mark_counts[MARK_ERROR] && build->dialect != first
                          ? MARK_ERROR
                          : MARK_NEWER_FEATURE;
    if (build->dialect == first && errors->mark_counts[mark] == 0)
        return;
    message_add(&build->note, "%s may refuse this source, since it is not %s: %s",
                named_dialect(build->language, build->judge->dialects) ? build->judge->name
                                                                       : "a judge",
                first->name, excerpt_marked(errors, mark).text);
}

/* A compiler that lacks the dialect stops before it reads the source, which fits worst. */
static uint64_t count_errors(const Build *build, const Trial *trial)
{
    return excerpt_has_error(&trial->errors, (const char *[]){build->source.text, NULL})
               ? trial->errors.mark_counts[MARK_ERROR]
               : UINT64_MAX;
}

/* Takes the first dialect that compiles, or else the one with the fewest errors. */
static void choose_dialect(Build *build, Trial *best)
{
    const Dialect *const *others = build->language->dialects;
    const Dialect *of_judge = named_dialect(build->language, build->judge->dialects);
    const Dialect *first = of_judge ? of_judge : others[0], *chosen = first;
    build->dialect = first;
    show_command(build);
    bool is_refused = compile(build, usual_flags(build), best);
    const Excerpt first_errors = best->errors;
    for (; is_refused && *others; others++) {
        if (*others == first)
            continue;
        Trial trial;
        build->dialect = *others;
        is_refused = compile(build, usual_flags(build), &trial);
        if (trial.kind != TRIAL_COMPILE_ERROR ||
            count_errors(build, &trial) < count_errors(build, best)) {
            *best = trial;
            chosen = *others;
        }
    }
    build->dialect = chosen;
    if (chosen != first)
        show_command(build);
    if (best->kind == TRIAL_PASSED)
        note_refusal(build, first, &first_errors);
}

/* A compile error is the solution's only if the compiler can build an empty program. */
static void confirm_compile_error(const Build *build, Trial *trial)
{
    Trial control = {0};
    const char *empty = build->language->empty_program;
    if (place_source(build, NULL, empty, strlen(empty), &control))
        compile(build, usual_flags(build), &control);
    if (control.kind != TRIAL_PASSED)
        *trial = (Trial){control.kind, .cause = control.cause};
    if (control.kind == TRIAL_COMPILE_ERROR)
        message_add(conclude(trial, TRIAL_BROKEN), "%s fails here even on an empty program: %s",
                    build->compiler, excerpt_cause(&control.errors).text);
}

/* No judge minds a leak. A frame's place comes first, since a long line is cut. Go needs a cache,
 * which it would look for in the home folder. */
static void set_environment(const Build *build)
{
    process_set_default("ASAN_OPTIONS",
                        "detect_leaks=0:handle_abort=1:stack_trace_format='    #%n %S %f'");
    const char *home = getenv("HOME");
    if (!(home && os_exists(home)) && !getenv("LocalAppData"))
        process_set_default("GOCACHE", build->solution->launch.folder);
}

static void build_source(Build *build, Trial *trial)
{
    Buffer source = {0};
    if (read_source(build->solution->name, &source, trial) && find_compiler(build, trial)) {
        if (build->language->family == FAMILY_JAVA)
            find_java_names(source.bytes, &build->source, &build->main_class);
        message_add(&build->source, "%s%s", build->source.length ? "" : "main",
                    build->language->file_extension);
        /* A byte order mark is left out, since javac refuses it. */
        const size_t mark = strncmp(source.bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
        place_source(build, NULL, source.bytes + mark, source.size - mark, trial);
    }
    buffer_free(&source);
    if (trial->kind != TRIAL_PASSED)
        return;
    set_environment(build);
    choose_dialect(build, trial);
    if (trial->kind == TRIAL_COMPILE_ERROR)
        confirm_compile_error(build, trial);
    add_words(&build->command, build->language->run, build);
}

bool rebuild_to_find_faults(const Build *build, Message *warning)
{
    Trial trial;
    Message flags = {0};
    const char *quiet = build->dialect->quiet_flags;
    message_add(&flags, "-Og " WARNING_FLAGS " " SANITIZER_FLAGS " %s", quiet ? quiet : "");
    compile(build, flags.text, &trial);
    *warning = excerpt_marked(&trial.errors, MARK_WARNING);
    return trial.kind == TRIAL_PASSED;
}

/* Many a script starts by going to its own folder, so it runs as a copy. A compiled program stays
 * beside any libraries that it needs. */
static void isolate_program(Build *build, Trial *trial)
{
    const char *path = build->solution->name;
    if (form_of(path).kind == FORM_SCRIPT) {
        Buffer script = {0};
        message_add(&build->source, "%s", file_name(path));
        if (read_file(path, SIZE_MAX, &script, trial))
            place_source(build, path, script.bytes, script.size, trial);
        buffer_free(&script);
        add_words(&build->command, "%f/%s", build);
    } else {
        const Message found = process_find_program(path);
        paths_add(&build->command, found.length ? found.text : path);
    }
}

void build_solution(Build *build, Trial *trial)
{
    build->language = language_of(build->solution->name);
    if (build->language)
        build_source(build, trial);
    else
        isolate_program(build, trial);
    build->solution->launch.command = paths_as_command(&build->command);
    if (!build->solution->launch.command)
        out_of_resources(trial);
}
