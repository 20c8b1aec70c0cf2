/* The table of commands. It picks one, or prints help from their descriptions. */
#include "base/cli/files.h"
#include "base/os/os.h"
#include "base/text/complain.h"
#include "cards/command.h"
#include "kit/commands.h"
#include "kit/convention.h"
#include "learn/commands.h"
#include "number/command.h"
#include "submit/bundle.h"

#if WINMOVE_SYLVER
#include "sylver/tool/commands.h"
#endif

#include <winmove/winmove.h>

#include <string.h>

/* The first is meant when no command is named. */
static const ModalCommand COMMANDS[] = {
    {&NUMBER_COMMAND, {&SHOW_CASES_MODE, &VALIDATE_CASES_MODE}},
    {&CARDS_COMMAND, {&SHOW_DECK_MODE, &VALIDATE_DECK_MODE}},
#if WINMOVE_SYLVER
    {&ANALYZE_COMMAND, {NULL}},
    {&VERIFY_COMMAND, {NULL}},
    {&PLAY_COMMAND, {&PLAY_WITH_ENGINE_MODE}},
#else
    {&PLAY_COMMAND, {NULL}},
#endif
    {&BUNDLE_COMMAND, {NULL}},
    {&TEST_COMMAND, {NULL}},
    {&GEN_COMMAND, {NULL}},
    {&CHECK_COMMAND, {NULL}},
    {&REFEREE_COMMAND, {NULL}},
};

enum { COMMAND_COUNT = sizeof COMMANDS / sizeof COMMANDS[0] };

static void print_overview(void)
{
    puts("winmove solves the Number Game (Sylver Coinage) and the Even Odd card game.\n\n"
         "Usage: winmove [FILE]          the same as \"winmove number [FILE]\"\n"
         "       winmove COMMAND ...\n\nCommands:");
    for (size_t i = 0; i < COMMAND_COUNT; i++)
        printf("  %-9s %s\n", COMMANDS[i].command->name, COMMANDS[i].command->summary);
    puts("\nTo test your own solution, use the program winmove-stress.\n\nOptions:\n"
         "  --help     show this, or after a command, that command's help\n"
         "  --version  show the version\n\n"
         "Examples:\n"
         "  winmove < samples/number/poj1143.in");
    if (WINMOVE_SYLVER)
        puts("  winmove analyze 16 23");
    puts("  winmove cards --help\n\n"
         "A FILE of - is stdin. Exit codes: 0 done, 1 a verdict of \"wrong\",\n"
         "2 bad input or usage, 3 a resource or I/O failure.");
}

static const ModalCommand *find_command(const char *name)
{
    for (size_t i = 0; i < COMMAND_COUNT; i++)
        if (strcmp(name, COMMANDS[i].command->name) == 0)
            return &COMMANDS[i];
    return NULL;
}

/* What was meant by a word that is no command: another program, an option, or a typo. */
static Message guess_command(const char *word)
{
    const char *names[COMMAND_COUNT + 3] = {"help", "stress"};
    const Message option = message_of("--%s", word);
    Message meant = {0};
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        const Command command = join_modes(&COMMANDS[i]);
        names[i + 2] = command.name;
        if (has_option(&command, option.text))
            message_add(&meant, "%s\"winmove %s %s\"", meant.length ? " or " : "", command.name,
                        option.text);
    }
    const char *nearest = meant.length ? NULL : nearest_name(word, names);
    if (nearest)
        message_add(&meant,
                    strcmp(nearest, "stress") == 0 ? "the program \"winmove-%s\"" : "\"%s\"",
                    nearest);
    return meant;
}

/* A word that is no command is a file, unless it does not exist and we can guess what was meant. */
static bool report_mistyped_command(const char *word)
{
    if (word[0] == '-' || os_exists(word))
        return false;
    if (!WINMOVE_SYLVER && (strcmp(word, "analyze") == 0 || strcmp(word, "verify") == 0)) {
        complain("winmove: error: \"%s\" needs a build with -DWINMOVE_SYLVER=ON\n", word);
        return true;
    }
    const Message meant = guess_command(word);
    if (meant.length)
        complain("winmove: error: \"%s\" is no command and no file; did you mean %s?\n",
                 visible(word).text, meant.text);
    return meant.length > 0;
}

/* `named` is NULL if the command line names no command. */
static int dispatch(const ModalCommand *named, const Arguments *arguments, bool help_word)
{
    const ModalCommand *modal = named ? named : COMMANDS;
    const bool wants_work = !help_word && !arguments->wants_help && !arguments->wants_version;
    if (wants_work && option_value(arguments, "--convention"))
        return run_for_judge(modal, arguments);
    if (!require_valid_options(arguments))
        return STATUS_BAD_INPUT;
    if (wants_work)
        return run_chosen_mode(modal, arguments);
    if (arguments->wants_version)
        puts("winmove " WM_VERSION);
    else if (named)
        print_help(arguments->command);
    else
        print_overview();
    return STATUS_DONE;
}

int main(int argc, char **argv)
{
    os_start(&argc, &argv);
    const bool help_word = argc > 1 && strcmp(argv[1], "help") == 0;
    int used = 1 + help_word;
    const ModalCommand *named = used < argc ? find_command(argv[used]) : NULL;
    if (!named && used < argc && report_mistyped_command(argv[used]))
        return STATUS_BAD_INPUT;
    used += named != NULL;

    const Command command = join_modes(named ? named : COMMANDS);
    Arguments arguments = parse_arguments(&command, argc - used, argv + used);
    int code = dispatch(named, &arguments, help_word);
    code = close_stdout() == STATUS_DONE ? code : STATUS_FAILURE;
    free_arguments(&arguments);
    os_obey_termination();
    return code;
}
