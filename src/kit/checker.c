/* Each case is matched exactly; failing that, without regard to white space, which makes it a
 * presentation error unless its words are right and the spacing is free; and failing that, it is
 * read as a list of moves to say what is wrong. */
#include "kit/checker.h"

#include "base/text/unicode.h"
#include "kit/generate.h"
#include "number/answers.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

enum { MAX_LINE = 100 }; /* characters of a wrong line that are quoted, or read for its moves */

typedef struct {
    Text *output;
    Check *check;
    Leeway leeway;
    wm_number_solver *solver;
    const Cases *cases;
    wm_number_set open; /* in the case that was read last */
    char wanted[ANSWER_SIZE + 1];
} Checker;

/* A judge's checker knows only C's white space. A saved file may have a Ctrl-Z, and a web page
 * other kinds. */
enum { ANY_SPACE = LEEWAY_SAVED | LEEWAY_PASTED };

static bool is_space(int32_t character, Leeway leeway)
{
    const Leeway needed = character > ' ' ? LEEWAY_PASTED : LEEWAY_SAVED;
    return (character == '\n' || unicode_is_blank(character)) &&
           ((character <= ' ' && isspace(character)) || leeway & needed);
}

static bool skip_space(Text *text, Leeway leeway)
{
    bool skipped = false;
    for (; is_space(text_peek(text), leeway); skipped = true)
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
    for (int i = 0; i < MAX_LINE && next != '\n' && (next = text_peek(text)) != TEXT_END; i++) {
        message_add_visible(shown, next);
        text_advance(text);
    }
    message_add(shown, ends_line(next) ? "\"" : "...\"");
}

/* Starts a verdict on the output's line at `place`, which should have been `wanted`'s first. */
static Message *reject(Checker *checker, VerdictKind kind, Place place, const char *wanted)
{
    Check *check = checker->check;
    *check = (Check){.verdict.kind = kind, .tidied = check->tidied};
    if (*wanted) {
        check->case_number = checker->cases->read;
        message_add(&check->where, "case %" PRIu64 " (open:%s", checker->cases->read,
                    checker->open ? "" : " none");
        for (int i = 0; i < checker->cases->listing.count; i++)
            message_add(&check->where, " %d", checker->cases->listing.numbers[i]);
        message_add(&check->where, ")");
        message_add(&check->ours, "\"%.*s\\n\"", (int)strcspn(wanted, "\n"), wanted);
    } else {
        message_add(&check->where, "after the last case");
        message_add(&check->ours, "the end of the output");
    }
    text_rewind(checker->output, place);
    show_line(checker->output, &check->theirs);
    if (checker->leeway & LEEWAY_SAVED)
        text_add_encoding_advice(checker->output, place, &check->advice);
    return &check->verdict.reason;
}

/* Skips spaces, and with `and_lines` line ends too, where the judge would trim them. */
static void skip_trimmed(const Checker *checker, bool and_lines)
{
    for (int32_t next; checker->leeway & LEEWAY_TRIMMED &&
                       ((next = text_peek(checker->output)) == ' ' || (and_lines && next == '\n'));
         text_advance(checker->output))
        checker->check->tidied = true;
}

static bool match_exactly(Checker *checker)
{
    Text *output = checker->output;
    Place place = output->at;
    const char *line = checker->wanted;
    for (const char *at = line; *at; at++) {
        if (*at == '\n')
            skip_trimmed(checker, false);
        if (checker->leeway & LEEWAY_TRIMMED && text_peek(output) == TEXT_END &&
            !at[strspn(at, "\n")]) {
            checker->check->tidied = true;
            return true;
        }
        const bool differs = text_peek(output) != *at;
        if (differs || (!(checker->leeway & LEEWAY_LINE_ENDS) && text_at_carriage_return(output))) {
            message_add(reject(checker, PRESENTATION_ERROR, place, line),
                        differs ? "line %" PRIu64 " differs only in white space"
                                : "line %" PRIu64 " ends with a carriage return",
                        place.line);
            return false;
        }
        text_advance(output);
        if (*at == '\n') {
            place = output->at;
            line = at + 1;
        }
    }
    return true;
}

static bool match_words(const Checker *checker)
{
    Text *output = checker->output;
    skip_space(output, checker->leeway);
    for (const char *at = checker->wanted; *at; at++) {
        if (*at != ' ' && *at != '\n') {
            if (text_peek(output) != *at)
                return false;
            text_advance(output);
        } else if (!skip_space(output, checker->leeway) && text_peek(output) != TEXT_END) {
            return false;
        } else {
            at += at[1] == '\n';
        }
    }
    return !is_digit(text_peek(output)); /* which would be one more move */
}

/* Matches one line of `wanted`. White space counts only between digits: "4 5" is not "45". */
static bool match_loosely(Text *output, const char *wanted)
{
    char previous = 0;
    for (const char *at = wanted; *at != '\n'; at++) {
        if (*at == ' ')
            continue;
        const bool spaced = skip_space(output, ANY_SPACE);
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

/* Reads the rest of a line that is not the right answer for `open`. Returns the open move that the
 * line is wrong about, or 0 if the fault is another. */
static int explain_moves(Text *line, wm_number_solver *solver, wm_number_set open, Message *reason)
{
    wm_number_set listed = 0;
    bool ascending = true;
    for (int move, budget = MAX_LINE; (move = next_move(line, &budget)) >= 0;) {
        if (move > WM_NUMBER_MAX || !(open & WM_NUMBER_BIT(move))) {
            message_add(reason, "%d is not open", move);
            return 0;
        }
        const wm_number_set replies = wm_number_winning_moves(solver, wm_number_play(open, move));
        if (replies) {
            message_add(reason, "%d does not win: the reply %d does", move, least_in(replies));
            return move;
        }
        ascending = ascending && WM_NUMBER_BIT(move) > listed;
        listed |= WM_NUMBER_BIT(move);
    }
    const wm_number_set missing = wm_number_winning_moves(solver, open) & ~listed;
    if (missing)
        message_add(reason, "the winning move %d is missing", least_in(missing));
    else
        message_add(reason, ascending ? "the wording differs"
                                      : "the moves must be ascending, and each listed once");
    return missing ? least_in(missing) : 0;
}

static void check_case(Checker *checker)
{
    Text *output = checker->output;
    const Place start = output->at;
    if (checker->check->verdict.kind == ACCEPTED) {
        if (match_exactly(checker))
            return;
        text_rewind(output, start);
        if (checker->leeway & LEEWAY_SPACE && match_words(checker)) {
            *checker->check = (Check){.verdict.kind = ACCEPTED, .tidied = true};
            return;
        }
        text_rewind(output, start);
    }
    const char *const lines[] = {checker->wanted, strchr(checker->wanted, '\n') + 1};
    for (int i = 0; i < 2; i++) {
        skip_space(output, ANY_SPACE);
        const Place place = output->at;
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
            checker->check->move = explain_moves(output, checker->solver, checker->open, reason);
        return;
    }
}

static void check_end(Checker *checker)
{
    Text *output = checker->output;
    skip_trimmed(checker, true);
    if (checker->leeway & LEEWAY_SPACE)
        checker->check->tidied |= skip_space(output, checker->leeway);
    for (; checker->leeway & LEEWAY_PASTED && text_peek(output) == '`';
         skip_space(output, ANY_SPACE)) {
        checker->check->tidied = true; /* a closing fence */
        text_advance(output);
    }
    if (checker->check->verdict.kind == ACCEPTED && is_space(text_peek(output), ANY_SPACE)) {
        const Place place = output->at;
        message_add(reject(checker, PRESENTATION_ERROR, place, ""), "there is extra white space");
        text_rewind(output, place);
    }
    skip_space(output, ANY_SPACE);
    if (text_peek(output) != TEXT_END)
        message_add(reject(checker, WRONG_ANSWER, output->at, ""), "there is extra output");
}

/* Skips what comes with an answer off a page, such as "Sample Output" or a Markdown fence: a line
 * that has none of the words of an answer. Zero bytes may hide those words, as in UTF-16 with no
 * byte order mark. */
static bool skip_title(Text *output)
{
    enum { MAX_LINES = 8 };
    int lines = 0;
    for (; lines < MAX_LINES; lines++) {
        const Place start = output->at;
        skip_space(output, ANY_SPACE);
        Message line = {0};
        show_line(output, &line);
        for (char *letter = line.text; *letter; letter++)
            *letter = (char)tolower((unsigned char)*letter);
        if (line.text[0] != '"' || is_digit(line.text[1]) || strstr(line.text, "case") ||
            strstr(line.text, "scenario") || strstr(line.text, "winning") ||
            strstr(line.text, "<u+0000>")) {
            text_rewind(output, start);
            break;
        }
    }
    if (lines)
        skip_space(output, ANY_SPACE);
    return lines > 0;
}

void check_output(Cases *cases, Text *output, Leeway leeway, Check *check)
{
    *check = (Check){.verdict.kind = ACCEPTED};
    Answers *answers = answers_new(cases->format);
    if (!answers) {
        text_fail_resource(output, "out of memory");
        return;
    }
    Checker checker = {.output = output,
                       .check = check,
                       .leeway = leeway,
                       .cases = cases,
                       .solver = answers_solver(answers)};
    text_use(output, NOTATION_EXACT);
    const bool has_mark = text_peek(output) == UNICODE_BOM;
    if (!(leeway & LEEWAY_SAVED) && (has_mark || is_utf16(text_encoding(output)))) {
        check->verdict.kind = PRESENTATION_ERROR;
        message_add(&check->verdict.reason, "a judge compares bytes, and the output %s",
                    is_utf16(text_encoding(output)) ? "is UTF-16"
                                                    : "starts with a byte order mark");
    }
    if (has_mark)
        text_advance(output);
    if (leeway & LEEWAY_PASTED)
        check->tidied = skip_title(output);
    while (check->verdict.kind != WRONG_ANSWER && cases_next(cases, &checker.open)) {
        checker.wanted[answers_next(answers, checker.open, checker.wanted)] = '\0';
        check_case(&checker);
    }
    if (check->verdict.kind != WRONG_ANSWER)
        check_end(&checker);
    if (check->verdict.kind == ACCEPTED)
        message_add(&check->verdict.reason, "%" PRIu64 " case%s", cases->read, plural(cases->read));
    message_add(&check->verdict.reason, "%s", check->advice.text);
    answers_free(answers);
}

Verdict check_verdict(const Check *check)
{
    if (check->verdict.kind == ACCEPTED || check->where.length == 0)
        return check->verdict;
    return (Verdict){check->verdict.kind,
                     message_of("%s: %s\n  expected %s\n  found    %s", check->where.text,
                                check->verdict.reason.text, check->ours.text, check->theirs.text)};
}
