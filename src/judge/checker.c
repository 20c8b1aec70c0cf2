/* Each case is matched exactly; failing that, without regard to white space, which makes it a
 * presentation error; and failing that, it is read as a list of moves to say what is wrong. */
#include "judge/checker.h"

#include "format/answers.h"
#include "text/unicode.h"

#include <inttypes.h>
#include <string.h>

enum { MAX_SHOWN = 100 };

typedef struct {
    Text *output;
    Check *check;
    wm_number_solver *solver;
    uint64_t number;
    wm_number_set open;
    char wanted[ANSWER_SIZE + 1];
} Checker;

static bool is_space(int32_t character)
{
    return character == '\n' || unicode_is_blank(character);
}

static bool skip_space(Text *text)
{
    bool skipped = false;
    for (; is_space(text_peek(text)); skipped = true)
        text_advance(text);
    return skipped;
}

/* Quotes the line that starts here, with its line end and anything else invisible spelt out. */
static void show_line(Text *text, Message *shown)
{
    if (text_peek(text) == TEXT_END) {
        message_add(shown, "the end of the output");
        return;
    }
    message_add(shown, "\"");
    int32_t next = 0;
    for (int i = 0; i < MAX_SHOWN && next != '\n' && (next = text_peek(text)) != TEXT_END; i++) {
        message_add_visible(shown, next);
        text_advance(text);
    }
    message_add(shown, ends_line(next) ? "\"" : "...\"");
}

/* Starts a verdict on the output's line at `place`, which should have been `wanted`'s first. */
static Message *reject(Checker *checker, VerdictKind kind, Place place, const char *wanted)
{
    Check *check = checker->check;
    *check = (Check){.verdict.kind = kind};
    if (*wanted) {
        message_add(&check->where, "case %" PRIu64 " (open:%s", checker->number,
                    checker->open ? "" : " none");
        message_add_set(&check->where, checker->open);
        message_add(&check->where, ")");
        message_add(&check->ours, "\"%.*s\\n\"", (int)strcspn(wanted, "\n"), wanted);
    } else {
        message_add(&check->where, "after the last case");
        message_add(&check->ours, "the end of the output");
    }
    text_rewind(checker->output, place);
    show_line(checker->output, &check->theirs);
    return &check->verdict.reason;
}

static bool match_exactly(Checker *checker)
{
    Text *output = checker->output;
    Place place = text_place(output);
    const char *line = checker->wanted;
    for (const char *at = line; *at; at++) {
        if (text_peek(output) != *at) {
            message_add(reject(checker, PRESENTATION_ERROR, place, line),
                        "line %" PRIu64 " differs only in white space", place.line);
            return false;
        }
        text_advance(output);
        if (*at == '\n') {
            place = text_place(output);
            line = at + 1;
        }
    }
    return true;
}

/* Matches one line of `wanted`. White space counts only between digits: "4 5" is not "45". */
static bool match_loosely(Text *output, const char *wanted)
{
    char previous = 0;
    for (const char *at = wanted; *at != '\n'; at++) {
        if (*at == ' ')
            continue;
        const bool spaced = skip_space(output);
        if (text_peek(output) != *at ||
            (is_digit(previous) && is_digit(*at) && spaced != (at[-1] == ' ')))
            return false;
        text_advance(output);
        previous = *at;
    }
    while (unicode_is_blank(text_peek(output)))
        text_advance(output);
    /* Every line of both formats starts with one of these letters. */
    const int32_t next = text_peek(output);
    return ends_line(next) || next == 'T' || next == 'S';
}

static int least_of(wm_number_set set)
{
    int number = WM_NUMBER_MIN;
    while (!(set & WM_NUMBER_BIT(number)))
        number++;
    return number;
}

/* Reads the line's next run of digits, or returns -1. */
static int next_move(Text *output, int *budget)
{
    int move = -1;
    for (; *budget > 0 && !ends_line(text_peek(output)); --*budget, text_advance(output)) {
        if (is_digit(text_peek(output)) && move < 100000000)
            move = (move < 0 ? 0 : move * 10) + (text_peek(output) - '0');
        else if (move >= 0)
            break;
    }
    return move;
}

static void explain_moves(const Checker *checker, Message *reason)
{
    const wm_number_set open = checker->open;
    wm_number_set listed = 0;
    bool ascending = true;
    for (int move, budget = MAX_SHOWN; (move = next_move(checker->output, &budget)) >= 0;) {
        if (move > WM_NUMBER_MAX || !(open & WM_NUMBER_BIT(move))) {
            message_add(reason, "%d is not open", move);
            return;
        }
        const wm_number_set replies =
            wm_number_winning_moves(checker->solver, wm_number_play(open, move));
        if (replies) {
            message_add(reason, "%d does not win: the reply %d does", move, least_of(replies));
            return;
        }
        ascending = ascending && WM_NUMBER_BIT(move) > listed;
        listed |= WM_NUMBER_BIT(move);
    }
    const wm_number_set missing = wm_number_winning_moves(checker->solver, open) & ~listed;
    if (missing)
        message_add(reason, "the winning move %d is missing", least_of(missing));
    else
        message_add(reason, ascending ? "the wording differs"
                                      : "the moves must be ascending, and each listed once");
}

static void check_case(Checker *checker)
{
    Text *output = checker->output;
    const Place start = text_place(output);
    if (checker->check->verdict.kind == ACCEPTED) {
        if (match_exactly(checker))
            return;
        text_rewind(output, start);
    }
    const char *const lines[] = {checker->wanted, strchr(checker->wanted, '\n') + 1};
    for (int i = 0; i < 2; i++) {
        skip_space(output);
        const Place place = text_place(output);
        const bool ended = text_peek(output) == TEXT_END;
        if (match_loosely(output, lines[i]))
            continue;
        Message *reason = reject(checker, WRONG_ANSWER, place, lines[i]);
        text_rewind(output, place);
        if (ended)
            message_add(reason, "the output ends too soon");
        else if (i == 0)
            message_add(reason, "the heading differs");
        else
            explain_moves(checker, reason);
        return;
    }
}

static void check_end(Checker *checker)
{
    Text *output = checker->output;
    if (checker->check->verdict.kind == ACCEPTED && is_space(text_peek(output))) {
        const Place place = text_place(output);
        message_add(reject(checker, PRESENTATION_ERROR, place, ""), "there is extra white space");
        text_rewind(output, place);
    }
    skip_space(output);
    if (text_peek(output) != TEXT_END)
        message_add(reject(checker, WRONG_ANSWER, text_place(output), ""), "there is extra output");
}

void check_output(Cases *cases, Text *output, Check *check)
{
    *check = (Check){.verdict.kind = ACCEPTED};
    Answers *answers = answers_new(cases->format);
    if (!answers) {
        text_fail_resource(output, "out of memory");
        return;
    }
    Checker checker = {.output = output, .check = check, .solver = answers_solver(answers)};
    text_set_literal(output, true);
    if (text_peek(output) == UNICODE_BOM)
        text_advance(output);
    while (check->verdict.kind != WRONG_ANSWER && cases_next(cases, &checker.open)) {
        checker.number = cases->read;
        checker.wanted[answers_next(answers, checker.open, checker.wanted)] = '\0';
        check_case(&checker);
    }
    if (check->verdict.kind != WRONG_ANSWER)
        check_end(&checker);
    if (check->verdict.kind == ACCEPTED)
        message_add(&check->verdict.reason, "%" PRIu64 " case%s", cases->read, plural(cases->read));
    answers_free(answers);
}
