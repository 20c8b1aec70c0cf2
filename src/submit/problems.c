#include "submit/problems.h"

#include "base/cli/values.h"

#include <ctype.h>
#include <string.h>

const char *const GAME_NAMES[] = {"number", "cards"};

enum { POJ1143, ZOJ1039, EVEN_ODD, ANY_FORMAT };

const JudgeProblem PROBLEMS[] = {[POJ1143] = {GAME_NUMBER, FORMAT_POJ, "poj1143"},
                                 [ZOJ1039] = {GAME_NUMBER, FORMAT_SCENARIO, "zoj1039"},
                                 [EVEN_ODD] = {GAME_CARDS, FORMAT_DETECT, "even-odd"},
                                 [ANY_FORMAT] = {GAME_NUMBER, FORMAT_DETECT, "number"}};

const Judge JUDGES[] = {{&PROBLEMS[POJ1143], "POJ", "POJ 1143, PKU 1143", "C89 C++98", true},
                        {&PROBLEMS[POJ1143], "Baekjoon", "Baekjoon 6329, BOJ 6329", "", true},
                        {&PROBLEMS[ZOJ1039], "ZOJ", "ZOJ 1039", "C99", false},
                        {&PROBLEMS[ZOJ1039], "UVa", "UVa 1558", "ANSI-C", false},
                        {&PROBLEMS[EVEN_ODD], "GCPC", "GCPC 2024 E", "", false},
                        {&PROBLEMS[EVEN_ODD], "Luogu", "Luogu P13720, P13720", "C99", false},
                        {&PROBLEMS[EVEN_ODD], "Codeforces",
                         "Codeforces Gym 105394 E, Gym 105394 E, CF 105394 E, 105394 E", "C11",
                         false},
                        {&PROBLEMS[EVEN_ODD], "Baekjoon", "Baekjoon 32481, BOJ 32481", "", false},
                        {&PROBLEMS[EVEN_ODD], NULL, "even-odd, cards, Even Odd Game", "", false},
                        {&PROBLEMS[ANY_FORMAT], NULL, "number, Number Game", "", false},
                        {0}};

enum { MAX_NAMES = 32, MAX_LENGTH = 32 };

typedef struct {
    char text[MAX_LENGTH];
} PlainName;

/* The first `length` bytes in lower case, less the marks that do not count. */
static PlainName plain_name(const char *name, size_t length)
{
    PlainName plain = {""};
    for (size_t i = 0, kept = 0; i < length && kept + 1 < MAX_LENGTH; i++)
        if (!strchr(" -_", name[i]))
            plain.text[kept++] = (char)tolower((unsigned char)name[i]);
    return plain;
}

typedef struct {
    size_t count;
    PlainName plain[MAX_NAMES];
    const Judge *judges[MAX_NAMES];
} Names;

static Names list_names(void)
{
    Names names = {0};
    for (const Judge *judge = JUDGES; judge->problem; judge++) {
        for (const char *name = judge->problem_names; *name; name += *name == ',') {
            names.plain[names.count] = plain_name(name, strcspn(name, ","));
            names.judges[names.count++] = judge;
            name += strcspn(name, ",");
        }
    }
    return names;
}

const Judge *find_judge(const char *word)
{
    const Names names = list_names();
    for (size_t i = 0; i < names.count; i++)
        if (strcmp(names.plain[i].text, plain_name(word, strlen(word)).text) == 0)
            return names.judges[i];
    return NULL;
}

const JudgeProblem *parse_problem(const Arguments *arguments, const char *word)
{
    const Judge *judge = find_judge(word);
    if (judge)
        return judge->problem;
    const Names names = list_names();
    const char *choices[MAX_NAMES + 1] = {NULL};
    for (size_t i = 0; i < names.count; i++)
        choices[i] = names.plain[i].text;
    const char *meant = nearest_name(plain_name(word, strlen(word)).text, choices);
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
