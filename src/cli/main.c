/* Picks the command, and prints help from the commands' descriptions. */
#include "cli/commands.h"

#include "cli/files.h"
#include "os/os.h"

#include <winmove/winmove.h>

#include <string.h>

static const Command *const COMMANDS[] = {&NUMBER_COMMAND, &CARDS_COMMAND,  &ANALYZE_COMMAND,
                                          &PLAY_COMMAND,   &BUNDLE_COMMAND, &TEST_COMMAND,
                                          &GEN_COMMAND,    &CHECK_COMMAND,  &REFEREE_COMMAND};

enum { COMMAND_COUNT = sizeof COMMANDS / sizeof COMMANDS[0], OPTION_WIDTH = 22 };

static void print_overview(void)
{
    puts("winmove solves the Number Game (Sylver Coinage) and the Even Odd card game.\n\n"
         "Usage: winmove [FILE]          the same as \"winmove number [FILE]\"\n"
         "       winmove COMMAND ...\n\nCommands:");
    for (size_t i = 0; i < COMMAND_COUNT; i++)
        printf("  %-9s %s\n", COMMANDS[i]->name, COMMANDS[i]->summary);
    puts("\nOptions:\n"
         "  --help     show this, or after a command, that command's help\n"
         "  --version  show the version\n\n"
         "Examples:\n"
         "  winmove < samples/number/poj1143.in\n"
         "  winmove analyze 16 23\n"
         "  winmove cards --help\n\n"
         "A FILE of - is stdin. Exit codes: 0 done, 1 a verdict of \"wrong\",\n"
         "2 bad input or usage, 3 a resource or I/O failure.");
}

static void print_help(const Command *command)
{
    printf("Usage: winmove %s [OPTIONS] %s\n\n%s\nOptions:\n", command->name, command->operands,
           command->details);
    for (size_t i = 0; i < MAX_OPTIONS && command->options[i].name; i++) {
        const Option *option = &command->options[i];
        const int width = printf("  %s %s", option->name, option->value ? option->value : "");
        printf("%*s%s\n", OPTION_WIDTH - width, "", option->help);
    }
    printf("%-*sshow this\n\nExamples:\n%s", OPTION_WIDTH, "  --help", command->examples);
}

static const Command *find_command(const char *name)
{
    for (size_t i = 0; i < COMMAND_COUNT; i++)
        if (strcmp(name, COMMANDS[i]->name) == 0)
            return COMMANDS[i];
    return NULL;
}

/* A word that is no command is a file, unless there is no such file and it looks like a typo. */
static bool report_mistyped_command(const char *word)
{
    const char *names[COMMAND_COUNT + 2] = {"help"};
    for (size_t i = 0; i < COMMAND_COUNT; i++)
        names[i + 1] = COMMANDS[i]->name;
    const char *nearest = word[0] == '-' ? NULL : nearest_name(word, names);
    if (!nearest || file_exists(word))
        return false;
    fprintf(stderr, "winmove: error: \"%s\" is no command and no file; did you mean \"%s\"?\n",
            word, nearest);
    return true;
}

static int run(int count, char **words)
{
    const bool help_word = count > 0 && strcmp(words[0], "help") == 0;
    count -= help_word;
    words += help_word;
    const Command *named = count > 0 ? find_command(words[0]) : NULL;
    if (!named && count > 0 && report_mistyped_command(words[0]))
        return STATUS_BAD_INPUT;

    const Command *command = named ? named : &NUMBER_COMMAND;
    const Arguments arguments =
        parse_arguments(command, count - (named != NULL), words + (named != NULL));
    if (arguments.malformed)
        return command->usage_code ? command->usage_code(&arguments) : STATUS_BAD_INPUT;
    if (arguments.wants_version)
        puts("winmove " WM_VERSION);
    else if (!help_word && !arguments.wants_help)
        return command->run(&arguments);
    else if (named)
        print_help(named);
    else
        print_overview();
    return STATUS_DONE;
}

int main(int argc, char **argv)
{
    os_use_binary_streams();
    const int code = run(argc - 1, argv + 1);
    return close_output(stdout, "the output") == STATUS_DONE ? code : STATUS_FAILURE;
}
