#include "cli/arguments.h"

#include "text/unicode.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_NAME = 32 };

bool usage_error(const Arguments *arguments, const char *format, ...)
{
    Message cause = {0};
    va_list list;
    va_start(list, format);
    message_add_list(&cause, format, list);
    va_end(list);
    if (!arguments->malformed)
        fprintf(stderr, "winmove: error: %s\nSee \"winmove %s --help\".\n", cause.text,
                arguments->command->name);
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

static bool unknown_option(const Arguments *arguments, const char *name)
{
    const char *names[MAX_OPTIONS + 3] = {"--help", "--version"};
    for (int i = 0; i < MAX_OPTIONS; i++)
        names[i + 2] = arguments->command->options[i].name;
    const char *nearest = nearest_name(name, names);
    if (nearest)
        return usage_error(arguments, "unknown option %s; did you mean %s?", name, nearest);
    return usage_error(arguments, "unknown option %s", name);
}

/* Takes "--name", "--name=value" or "--name value" from words[*at]. */
static bool parse_option(Arguments *arguments, int count, char **words, int *at)
{
    char *name = words[*at], *value = strchr(name, '=');
    if (value)
        *value++ = '\0';
    const int index = find_option(arguments->command, name);
    if (index < 0)
        return unknown_option(arguments, name);
    const Option *option = &arguments->command->options[index];
    if (!option->value && value)
        return usage_error(arguments, "%s takes no value", name);
    if (option->value && !value) {
        if (*at + 1 == count)
            return usage_error(arguments, "%s needs a value: %s", name, option->value);
        value = words[++*at];
    }
    arguments->values[index] = value ? value : name;
    return true;
}

Arguments parse_arguments(const Command *command, int count, char **words)
{
    Arguments arguments = {.command = command, .operands = words};
    bool options_ended = false;
    for (int at = 0; at < count; at++) {
        char *word = words[at];
        if (options_ended || word[0] != '-' || word[1] == '\0' || is_digit(word[1]))
            words[arguments.operand_count++] = word;
        else if (strcmp(word, "--") == 0)
            options_ended = true;
        else if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0)
            arguments.wants_help = true;
        else if (strcmp(word, "--version") == 0)
            arguments.wants_version = true;
        else if (!parse_option(&arguments, count, words, &at))
            arguments.malformed = true;
    }
    return arguments;
}

const char *option_value(const Arguments *arguments, const char *name)
{
    const int index = find_option(arguments->command, name);
    return index < 0 ? NULL : arguments->values[index];
}

bool option_number(const Arguments *arguments, const char *name, uint64_t least, uint64_t most,
                   uint64_t *number)
{
    const char *word = option_value(arguments, name), *at = word;
    if (!word)
        return true;
    uint64_t value = 0;
    for (; is_digit(*at) && value <= (UINT64_MAX - (uint64_t)(*at - '0')) / 10; at++)
        value = value * 10 + (uint64_t)(*at - '0');
    if (at == word || *at || value < least || value > most)
        return usage_error(arguments,
                           "%s takes a number from %" PRIu64 " to %" PRIu64 ", not \"%s\"", name,
                           least, most, word);
    *number = value;
    return true;
}

bool option_size(const Arguments *arguments, const char *name, uint64_t *bytes)
{
    static const char units[] = "KMGT";
    const char *word = option_value(arguments, name);
    if (!word)
        return true;
    char *rest;
    double size = strtod(word, &rest);
    const char *unit = *rest ? strchr(units, toupper((unsigned char)*rest)) : NULL;
    if (unit) {
        size *= (double)(UINT64_C(1024) << 10 * (unit - units));
        rest += 1 + (rest[1] == 'i');
    }
    rest += toupper((unsigned char)*rest) == 'B';
    /* A bare "64" is far more likely a forgotten unit than a wish for 64 bytes. */
    if (!is_digit(word[0]) || *rest || size < 1024 || size > 1e18)
        return usage_error(arguments, "%s takes a size such as 64M or 2G, not \"%s\"", name, word);
    *bytes = (uint64_t)size;
    return true;
}

bool parse_choice(const Arguments *arguments, const char *what, const char *word,
                  const char *const *choices, int *choice)
{
    Message help = {0};
    for (int i = 0; choices[i]; i++) {
        if (strcmp(word, choices[i]) == 0) {
            *choice = i;
            return true;
        }
        message_add(&help, "%s%s", i == 0 ? "" : choices[i + 1] ? ", " : " or ", choices[i]);
    }
    const char *nearest = nearest_name(word, choices);
    if (nearest)
        message_add(&help, "; did you mean %s?", nearest);
    return usage_error(arguments, "unknown %s \"%s\": choose %s", what, word, help.text);
}

bool option_choice(const Arguments *arguments, const char *name, const char *const *choices,
                   int *choice)
{
    const char *word = option_value(arguments, name);
    return !word || parse_choice(arguments, name, word, choices, choice);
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
