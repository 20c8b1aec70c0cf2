#include "stress/compiler.h"

#include "stress/java.h"

#include <inttypes.h>
#include <string.h>

enum { COMPILER_SECONDS = 30 };

bool plan_compilation(Compilation *plan, const Language *language, const char *source_text,
                      const char *folder, uint64_t stack)
{
    *plan = (Compilation){language, .folder = folder, .stack = stack};
    const JavaNames java =
        language->family == FAMILY_JAVA ? find_java_names(source_text) : (JavaNames){0};
    plan->main_class = java.main_class;
    message_add(&plan->source, "%s%s", java.file.length ? java.file.text : "main",
                language->file_extension);
    message_add(&plan->program, "main%s", PROCESS_NATIVE.extension);
    char found[PROCESS_PATH_SIZE];
    for (const char *const *name = language->compilers; *name && !plan->compiler; name++)
        plan->compiler = process_find_program(*name, found) ? *name : NULL;
    return plan->compiler != NULL;
}

/* Java takes seconds to fill a larger stack, so an endless recursion would look like a slow run. */
static uint64_t java_stack(uint64_t stack)
{
    const uint64_t least = 1 << 20, most = 64 << 20;
    return stack < least ? least : stack > most ? most : stack;
}

static const char *name_for_mark(const Compilation *plan, char mark)
{
    return mark == 'c'   ? plan->compiler
           : mark == 'f' ? plan->folder
           : mark == 's' ? plan->source.text
           : mark == 'p' ? plan->program.text
           : mark == 'm' ? plan->main_class.text
                         : "";
}

/* A compiler runs in the build's folder. A solution runs elsewhere, and so needs `whole_paths`. */
static void add_words(Paths *command, const char *words, const Compilation *plan, bool whole_paths)
{
    for (int length; *words; words += length + (words[length] == ' ')) {
        length = (int)strcspn(words, " ");
        const int plain = (int)strcspn(words, " %");
        const char mark = (char)(plain < length ? words[plain + 1] : 0);
        Message word = {0};
        message_add(&word, "%.*s", plain, words);
        if (whole_paths && (mark == 's' || mark == 'p'))
            message_add(&word, "%s/", plan->folder);
        if (mark == 'k')
            message_add(&word, "%" PRIu64 "k", java_stack(plan->stack) >> 10);
        message_add(&word, "%s", name_for_mark(plan, mark));
        if (mark == 'd')
            add_words(command, plan->dialect->flags, plan, whole_paths);
        else
            paths_add(command, word.text);
    }
}

Paths compiler_command(const Compilation *plan, const char *flags)
{
    Paths command = {0};
    add_words(&command, plan->language->build, plan, false);
    if (plan->language->family == FAMILY_C)
        add_words(&command, flags, plan, false);
    if (plan->language->family == FAMILY_C && PROCESS_NATIVE.stack_flag) {
        Message flag = {0};
        message_add(&flag, "%s%" PRIu64, PROCESS_NATIVE.stack_flag, plan->stack);
        paths_add(&command, flag.text);
    }
    return command;
}

Paths solution_command(const Compilation *plan)
{
    Paths command = {0};
    add_words(&command, plan->language->run, plan, true);
    return command;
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
bool compile(const Compilation *plan, const char *flags, Trial *trial)
{
    Run run = {.cpu_limit = COMPILER_SECONDS,
               .output_limit = ERRORS_LIMIT,
               .memory_limit = UINT64_C(2) << 30};
    Paths command = compiler_command(plan, flags);
    Buffer printed = {0};
    *trial = (Trial){0};
    const Launch launch = {.command = paths_as_command(&command), .folder = plan->folder};
    if (launch.command && run_on_file(&run, launch, "", &printed)) {
        judge_compiler(&run, plan->compiler, trial);
        trial->errors = run.errors;
        excerpt_add(&trial->errors, printed.bytes, printed.size);
        excerpt_finish(&trial->errors);
    } else {
        out_of_resources(trial);
    }
    buffer_free(&printed);
    paths_free(&command);
    return run.halt == HALT_NONE && is_verdict(trial->kind);
}
