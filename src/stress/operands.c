#include "stress/operands.h"

#include "base/os/os.h"
#include "base/text/complain.h"
#include "kit/content.h"
#include "kit/walk.h"
#include "stress/languages.h"
#include "stress/os/process.h"
#include "stress/worker.h"

#include <string.h>

static bool is_folder(const char *path)
{
    return os_examine(path).kind == PATH_FOLDER;
}

static bool can_run(const char *word)
{
    char path[PROCESS_PATH_SIZE];
    return process_find_program(word, path);
}

/* A script that can run by itself may name another interpreter than ours, such as PyPy. */
static bool is_source(const char *word)
{
    char path[PROCESS_PATH_SIZE];
    const bool is_quoted_command = strchr(word, ' ') && !os_exists(word);
    return language_of(word) && !is_folder(word) && !is_quoted_command &&
           !(process_find_program(word, path) && is_program(path));
}

static bool names_solutions(const char *word)
{
    return is_source(word) || (is_folder(word) && !can_run(word));
}

/* A shell turns a pattern after --input into its value and more operands. Such an operand holds no
 * solution, and either holds a sample or lies beside that value. On some disks every file is
 * executable, so the content counts first. */
static bool may_be_input(const Arguments *arguments, const char *word)
{
    const char *input = option_value(arguments, "--input");
    if (!input || !os_exists(word) || (content_of(word) == CONTENT_OTHER && can_run(word)))
        return false;
    Walk walk = walk_start(&word, 1);
    walk_operand(&walk, word);
    PathSet files = walk_end(&walk);
    bool has_solution = false, belongs = strcmp(folder_of(word).text, folder_of(input).text) == 0;
    for (size_t i = 0; !has_solution && i < paths_count(&files.list); i++) {
        const char *file = paths_at(&files.list, i);
        has_solution = language_of(file) || is_program(file);
        belongs = belongs || has_sample_extension(file) ||
                  (content_of(file) != CONTENT_OTHER && content_of(file) != CONTENT_ZIP);
    }
    path_set_free(&files);
    return belongs && !has_solution;
}

bool starts_command(const Arguments *so_far, const char *operand)
{
    /* This comes first, so that the earlier operands are not read again for each of many inputs. */
    if (names_solutions(operand) || may_be_input(so_far, operand))
        return false;
    bool has_problem = false;
    for (int i = 0; i < so_far->operand_count; i++) {
        const char *earlier = so_far->operands[i];
        if (has_problem && !may_be_input(so_far, earlier))
            return false; /* a source file or a folder */
        has_problem = has_problem || find_judge(earlier);
    }
    return has_problem;
}

/* The solution may really take such an option, so this is no error. */
static void note_late_options(const Command *command, char *const *words)
{
    for (char *const *word = words + 1; *word; word++) {
        Message name = {0};
        message_add(&name, "%.*s", (int)strcspn(*word, "="), *word);
        if (has_option(command, name.text))
            complain("winmove-stress: note: %s goes to your solution; for winmove-stress, put it "
                     "before %s\n",
                     name.text, visible(words[0]).text);
    }
}

static bool choose_kind(const Arguments *arguments, Operands *operands)
{
    char *const *words = operands->words;
    if (!names_solutions(words[0])) {
        operands->kind = SOLUTION_COMMAND;
        note_late_options(arguments->command, words);
        if (is_folder(words[0]))
            complain("winmove-stress: note: %s is a program on the PATH; for the folder, add a /\n",
                     visible(words[0]).text);
        return true;
    }
    for (char *const *word = words + 1; *word; word++)
        if (!os_exists(*word) && !is_source(*word))
            return usage_error(arguments, "%s is no file, and a source file gets no arguments",
                               *word);
    const bool is_pattern = strpbrk(words[0], "*?") && !os_exists(words[0]);
    const bool is_class =
        words[1] || is_pattern || is_folder(words[0]) || option_value(arguments, "--csv");
    operands->kind = is_class ? SOLUTION_CLASS : SOLUTION_SOURCE;
    return true;
}

/* --input may also follow a source file or a folder. The other words close up. */
static void take_later_inputs(const Arguments *arguments, char **words, Paths *inputs)
{
    char **kept = words;
    for (; *words; words++)
        if (may_be_input(arguments, *words))
            paths_add(inputs, *words);
        else
            *kept++ = *words;
    *kept = NULL;
}

bool sort_operands(const Arguments *arguments, Operands *operands)
{
    size_t count;
    const char *const *inputs = repeated_values(arguments, &count);
    for (size_t i = 0; i < count; i++)
        paths_add(&operands->inputs, inputs[i]);
    char **word = arguments->operands;
    word[arguments->operand_count] = NULL;
    /* In a class a source is a source, since a student's #! line may suit only that student. */
    if (arguments->operand_count > 1 &&
        (option_value(arguments, ROW_OPTION) || option_value(arguments, SHARE_OPTION))) {
        operands->problem = word[0];
        operands->words = word + 1;
        operands->kind = option_value(arguments, ROW_OPTION) && language_of(word[1])
                             ? SOLUTION_SOURCE
                             : SOLUTION_COMMAND;
        return true;
    }
    for (; *word && word[1]; word++) {
        if ((operands->problem || !find_judge(*word)) && may_be_input(arguments, *word))
            paths_add(&operands->inputs, *word);
        else if (!operands->problem)
            operands->problem = *word;
        else
            break;
    }
    operands->words = word;
    if (*word && names_solutions(*word))
        take_later_inputs(arguments, word + 1, &operands->inputs);
    if (!operands->problem || content_of(*word) == CONTENT_CASES ||
        content_of(*word) == CONTENT_DECK)
        return usage_error(arguments, "name the problem, and then the solution to test");
    return choose_kind(arguments, operands);
}
