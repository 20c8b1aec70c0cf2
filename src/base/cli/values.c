#include "base/cli/arguments.h"

#include "base/text/unicode.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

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

bool option_choice(const Arguments *arguments, const char *name, const char *const *choices,
                   int *choice)
{
    const char *word = option_value(arguments, name);
    if (!word)
        return true;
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
    return usage_error(arguments, "unknown %s \"%s\": choose %s", name, word, help.text);
}

bool option_seconds(const Arguments *arguments, const char *name, bool may_be_zero, double *seconds)
{
    const char *word = option_value(arguments, name);
    if (!word)
        return true;
    char *rest;
    const double value = strtod(word, &rest);
    if (rest == word || *rest || word[strspn(word, "0123456789.")] || value > 1e9 ||
        (value == 0 && !may_be_zero))
        return usage_error(arguments, "%s takes a number of seconds such as 2 or 0.5, not \"%s\"",
                           name, word);
    *seconds = value;
    return true;
}
