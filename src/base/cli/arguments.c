#include "base/cli/arguments.h"

#include "base/text/complain.h"
#include "base/text/unicode.h"

#include <stdio.h>
#include <string.h>

enum { MAX_NAME = 32 };

/* The command as a user types it, such as "winmove check". */
static Message command_title(const Command *command)
{
    return message_of(command->program ? "%s" : "winmove %s",
                      command->program ? command->program : command->name);
}

void print_help(const Command *command)
{
    enum { OPTION_WIDTH = 22 };
    printf("Usage: %s [OPTIONS] %s\n\n%s\nOptions:\n", command_title(command).text,
           command->operands, command->details);
    for (size_t i = 0; i < MAX_OPTIONS; i++) {
        const Option *option = &command->options[i];
        if (!option->help)
            continue;
        const int width = printf("  %s %s", option->name, option->value ? option->value : "");
        printf("%*s%s\n", OPTION_WIDTH - width, "", option->help);
    }
    printf("%-*sshow this\n\nExamples:\n%s", OPTION_WIDTH, "  --help", command->examples);
}

bool usage_error(const Arguments *arguments, const char *format, ...)
{
    Message cause = {0};
    va_list list;
    va_start(list, format);
    message_add_list(&cause, format, list);
    va_end(list);
    complain("%s: error: %s\nSee \"%s --help\".\n",
             arguments->command->program ? arguments->command->program : "winmove",
             visible(cause.text).text, command_title(arguments->command).text);
    return false;
}

static size_t least_of(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* Insertions, deletions, replacements and swaps of neighbours each count as one. */
static size_t edit_distance(const char *a, const char *b)
{
    const size_t rows = least_of(strlen(a), MAX_NAME), columns = least_of(strlen(b), MAX_NAME);
    size_t cost[MAX_NAME + 1][MAX_NAME + 1] = {{0}};
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            cost[i][j] = i + j;
            if (i > 0 && j > 0)
                cost[i][j] = least_of(least_of(cost[i - 1][j], cost[i][j - 1]) + 1,
                                      cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = least_of(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[rows][columns];
}

const char *nearest_name(const char *word, const char *const *names)
{
    const char *nearest = NULL;
    size_t best = strlen(word) > 4 ? 3 : 2;
    for (; *names; names++) {
        const size_t shared = least_of(strlen(word), strlen(*names));
        const bool prefix = shared >= 3 && strncmp(word, *names, shared) == 0 && !strchr(word, '.');
        const size_t distance = prefix ? 1 : edit_distance(word, *names);
        if (distance < best) {
            best = distance;
            nearest = *names;
        }
    }
    return nearest;
}

static int find_option(const Command *command, const char *name)
{
    for (int i = 0; i < MAX_OPTIONS && command->options[i].name; i++)
        if (strcmp(command->options[i].name, name) == 0)
            return i;
    return -1;
}

bool has_option(const Command *command, const char *name)
{
    const int index = find_option(command, name);
    return index >= 0 && command->options[index].help;
}

bool require_valid_options(const Arguments *arguments)
{
    if (arguments->fault.length)
        return usage_error(arguments, "%s", arguments->fault.text);
    if (arguments->first_unknown < 0)
        return true;
    const char *name = arguments->operands[arguments->first_unknown];
    const char *names[MAX_OPTIONS + 3] = {"--help", "--version"};
    for (int i = 0, count = 2; i < MAX_OPTIONS; i++)
        if (arguments->command->options[i].help)
            names[count++] = arguments->command->options[i].name;
    const char *nearest = nearest_name(name, names);
    if (nearest)
        return usage_error(arguments, "unknown option %s; did you mean %s?", name, nearest);
    return usage_error(arguments, "unknown option %s", name);
}

/* Takes "--name", "--name=value" or "--name value" from words[*at]. */
static void parse_option(Arguments *arguments, int count, char **words, int *at, Message *fault)
{
    char *name = words[*at], *value = strchr(name, '=');
    if (value)
        *value++ = '\0';
    const int index = find_option(arguments->command, name);
    if (index < 0) {
        if (arguments->first_unknown < 0)
            arguments->first_unknown = arguments->operand_count;
        words[arguments->operand_count++] = name;
        return;
    }
    const Option *option = &arguments->command->options[index];
    const char *repeatable = arguments->command->repeatable;
    if (option->value && !value && *at + 1 < count &&
        find_option(arguments->command, words[*at + 1]) < 0)
        value = words[++*at];
    arguments->values[index] = value ? value : name;
    if (!option->value && value)
        message_add(fault, "%s takes no value", name);
    else if (option->value && !value)
        message_add(fault, "%s needs a value: %s", name, option->value);
    else if (repeatable && strcmp(name, repeatable) == 0 &&
             !buffer_add(&arguments->repeated, &value, sizeof value))
        message_add(fault, "out of memory");
}

Arguments parse_arguments(const Command *command, int count, char **words)
{
    Arguments arguments = {.command = command, .operands = words, .first_unknown = -1};
    bool options_ended = false;
    for (int at = 0; at < count; at++) {
        char *word = words[at];
        if (options_ended || word[0] != '-' || word[1] == '\0' || is_digit(word[1])) {
            options_ended =
                options_ended || (command->ends_options && command->ends_options(&arguments, word));
            words[arguments.operand_count++] = word;
        } else if (strcmp(word, "--") == 0) {
            options_ended = true;
        } else if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) {
            arguments.wants_help = true;
        } else if (strcmp(word, "--version") == 0) {
            arguments.wants_version = true;
        } else {
            Message later_fault = {0}; /* only the first is reported */
            parse_option(&arguments, count, words, &at,
                         arguments.fault.length ? &later_fault : &arguments.fault);
        }
    }
    return arguments;
}

void free_arguments(Arguments *arguments)
{
    buffer_free(&arguments->repeated);
}

const char *const *repeated_values(const Arguments *arguments, size_t *count)
{
    *count = arguments->repeated.size / sizeof(char *);
    return (const void *)arguments->repeated.bytes;
}

const char *option_value(const Arguments *arguments, const char *name)
{
    const int index = find_option(arguments->command, name);
    return index < 0 ? NULL : arguments->values[index];
}

bool require_operands(const Arguments *arguments, int least, int most)
{
    if (arguments->operand_count > most)
        return usage_error(arguments, "unexpected argument \"%s\"", arguments->operands[most]);
    if (arguments->operand_count < least)
        return usage_error(arguments, "too few arguments: winmove %s %s", arguments->command->name,
                           arguments->command->operands);
    return true;
}

bool refuse_option(const Arguments *arguments, const char *name, const char *where)
{
    return !option_value(arguments, name) ||
           usage_error(arguments, "%s does not go with %s", name, where);
}
