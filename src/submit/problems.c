#include "submit/problems.h"

#include "base/cli/arguments.h"

#include <ctype.h>
#include <string.h>

enum { POJ1143, ZOJ1039, EVEN_ODD, ANY_FORMAT };

const JudgeProblem PROBLEMS[] = {[POJ1143] = {GAME_NUMBER, FORMAT_POJ, "poj1143"},
                                 [ZOJ1039] = {GAME_NUMBER, FORMAT_SCENARIO, "zoj1039"},
                                 [EVEN_ODD] = {GAME_CARDS, FORMAT_DETECT, "even-odd"},
                                 [ANY_FORMAT] = {GAME_NUMBER, FORMAT_DETECT, "number"}};

const Judge JUDGES[] = {
    {&PROBLEMS[POJ1143], "POJ", {"POJ 1143", "PKU 1143"}, "C89 C++98", true},
    {&PROBLEMS[POJ1143], "Baekjoon", {"Baekjoon 6329", "BOJ 6329"}, "", true},
    {&PROBLEMS[ZOJ1039], "ZOJ", {"ZOJ 1039"}, "C99", false},
    {&PROBLEMS[ZOJ1039], "UVa", {"UVa 1558"}, "ANSI-C", false},
    {&PROBLEMS[EVEN_ODD], "GCPC", {"GCPC 2024 E"}, "", false},
    {&PROBLEMS[EVEN_ODD], "Luogu", {"Luogu P13720", "P13720"}, "C99", false},
    {&PROBLEMS[EVEN_ODD],
     "Codeforces",
     {"Codeforces Gym 105394 E", "Gym 105394 E", "CF 105394 E", "105394 E"},
     "C11",
     false},
    {&PROBLEMS[EVEN_ODD], "Baekjoon", {"Baekjoon 32481", "BOJ 32481"}, "", false},
    {&PROBLEMS[EVEN_ODD], NULL, {"even-odd", "cards", "Even Odd Game"}, "", false},
    {&PROBLEMS[ANY_FORMAT], NULL, {"number", "Number Game"}, "", false},
    {0}};

typedef struct {
    char text[32];
} PlainName;

/* The name in lower case, less the marks that do not count. */
static PlainName plain_name(const char *name)
{
    PlainName plain = {""};
    for (size_t kept = 0; *name && kept + 1 < sizeof plain.text; name++)
        if (!strchr(" -_", *name))
            plain.text[kept++] = (char)tolower((unsigned char)*name);
    return plain;
}

const Judge *find_judge(const char *word)
{
    for (const Judge *judge = JUDGES; judge->problem; judge++)
        for (const char *const *name = judge->problem_names; *name; name++)
            if (strcmp(plain_name(*name).text, plain_name(word).text) == 0)
                return judge;
    return NULL;
}

const JudgeProblem *parse_problem(const Arguments *arguments, const char *word)
{
    const Judge *judge = find_judge(word);
    if (judge)
        return judge->problem;
    enum { MAX_NAMES = sizeof JUDGES / sizeof JUDGES[0] * NAMES_PER_JUDGE };
    PlainName plain[MAX_NAMES];
    const char *choices[MAX_NAMES] = {NULL};
    size_t count = 0;
    for (judge = JUDGES; judge->problem; judge++) {
        for (const char *const *name = judge->problem_names; *name; name++, count++) {
            plain[count] = plain_name(*name);
            choices[count] = plain[count].text;
        }
    }
    const char *meant = nearest_name(plain_name(word).text, choices);
    if (meant)
        usage_error(arguments, "unknown game or problem \"%s\"; did you mean %s?", word, meant);
    else
        usage_error(arguments,
                    "unknown game or problem \"%s\": choose number, cards, or a name that "
                    "\"winmove bundle\" lists",
                    word);
    return NULL;
}

bool option_format(const Arguments *arguments, const JudgeProblem *problem, Format *format)
{
    int choice = (int)problem->format;
    if (!option_choice(arguments, "--format", FORMAT_NAMES, &choice))
        return false;
    *format = (Format)choice;
    return problem->format == FORMAT_DETECT || problem->format == *format ||
           usage_error(arguments, "%s has the format %s", problem->name,
                       FORMAT_NAMES[problem->format]);
}
