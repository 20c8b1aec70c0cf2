/* The judge problems, and the names by which people know them. */
#ifndef SUBMIT_PROBLEMS_H
#define SUBMIT_PROBLEMS_H

#include "base/cli/arguments.h"
#include "number/cases.h"

typedef enum { GAME_NUMBER, GAME_CARDS } GameKind;

typedef struct {
    GameKind game;
    Format format;    /* FORMAT_DETECT for cards, and for the Number Game with no judge named */
    const char *name; /* ours, which is also that of its submission */
} JudgeProblem;

/* The problems that have a submission come first. */
enum { SUBMISSION_COUNT = 3 };
extern const JudgeProblem PROBLEMS[];

enum { NAMES_PER_JUDGE = 4 };

/* A judge of one problem, and what its users report of it. */
typedef struct {
    const JudgeProblem *problem;
    const char *name;                               /* NULL in the rows for our own names */
    const char *problem_names[NAMES_PER_JUDGE + 1]; /* the judge's own first, and NULL last */

    /* The dialects that it compiles, where known; see stress/languages.c. */
    const char *dialects;

    /* It accepts spaces at a line's end, and any blank lines at the output's end. */
    bool trims_output;
} Judge;

/* It ends with a row that has no problem. */
extern const Judge JUDGES[];

/* The row that has this name of a problem, or NULL. */
const Judge *find_judge(const char *word);

/* Takes any name of a problem or a game. Letter case, spaces, hyphens and underscores do not
 * count, so "POJ-1143" is "poj1143". Prints why it returns NULL. */
const JudgeProblem *parse_problem(const Arguments *arguments, const char *word);

/* The problem's format, or else that of --format, or else FORMAT_DETECT. Prints why it returns
 * false, as when the two disagree. */
bool option_format(const Arguments *arguments, const JudgeProblem *problem, Format *format);

#endif
