#include "position/reader.h"

#include "base/text/unicode.h"
#include "number/cases.h"

#include <inttypes.h>
#include <string.h>

/* A separator's kind is the sum of the marks in it. Spaces alone are kind 0. */
enum { HAS_COMMA = 1, HAS_TAB = 2, HAS_SEMICOLON = 4, HAS_QUOTE = 8, KINDS = 16 };

/* What stands between two numbers. */
typedef struct {
    Place place;
    unsigned kind;
    int32_t lone_mark; /* the separator's character if it has only one, and else 0 */
} Separator;

/* What a list has shown so far. */
typedef struct {
    size_t separator_count;
    unsigned last_kind;
    bool has_kind[KINDS];
    int32_t common_mark;   /* the lone mark that all the separators share, or 0 */
    bool may_group_digits; /* some separator could be a thousands separator */
    Place grouping_place;  /* of the first such separator */
    bool last_is_padded;   /* the last number starts with 0 */
} History;

static bool is_opening_bracket(int32_t character)
{
    return character == '(' || character == '[' || character == '{' || character == '<';
}

static bool is_closing_bracket(int32_t character)
{
    return character == ')' || character == ']' || character == '}' || character == '>';
}

static bool ends_list(int32_t character)
{
    return ends_line(character) || is_opening_bracket(character) || is_closing_bracket(character);
}

static unsigned kind_of_mark(int32_t raw)
{
    const int32_t mark = unicode_to_ascii(raw);
    if (mark == ',' || mark == ';')
        return mark == ',' ? HAS_COMMA : HAS_SEMICOLON;
    return raw == '\t' ? HAS_TAB : mark > ' ' ? HAS_QUOTE : 0;
}

static Separator read_separator(Text *text, bool spans_lines)
{
    Separator separator = {text->at, .lone_mark = text_peek_raw(text)};
    for (int32_t next; (next = text_skip_comment(text)) == ' ' || (spans_lines && next == '\n');
         text_advance(text))
        separator.kind |= kind_of_mark(text_peek_raw(text));
    if (separator.kind & HAS_COMMA)
        separator.kind &= ~(unsigned)HAS_TAB; /* which only indents */
    if (text->at.line != separator.place.line || text->at.column != separator.place.column + 1)
        separator.lone_mark = 0;
    return separator;
}

/* In "16,21,156" the last comma could group thousands. It is taken to separate numbers only while
 * every separator is that same bare comma, or that same kind of space. */
static bool refuse_grouped_digits(Text *text, const History *history)
{
    const int32_t common = unicode_to_ascii(history->common_mark);
    return !history->may_group_digits || common == ',' || common == ' ' ||
           text_refuse_thousands_mark(text, history->grouping_place);
}

/* One change among spaces, tabs and commas is untidy. A change back to an earlier kind, or one that
 * brings or drops a semicolon or a quote, suggests that one kind separates positions. */
static bool refuse_mixed_kinds(Text *text, const History *history, Separator separator)
{
    const unsigned change = history->separator_count > 0 ? separator.kind ^ history->last_kind : 0;
    return !change ||
           !(history->has_kind[separator.kind] || change & (HAS_SEMICOLON | HAS_QUOTE)) ||
           text_fail(text, separator.place,
                     "the separators differ, so this may be more than one position: put each "
                     "on a line, or in brackets");
}

static bool pass_separator(Text *text, bool in_brackets, History *history)
{
    if (!history->may_group_digits && text_at_thousands_mark(text)) {
        history->may_group_digits = true;
        history->grouping_place = text->at;
    }
    const Separator separator = read_separator(text, in_brackets);
    if (ends_list(text_peek(text)))
        return true;
    if (text->at.line != separator.place.line && !(separator.kind & HAS_COMMA))
        return text_fail(text, separator.place,
                         "expected a closing bracket, or a comma before the next line");
    const bool is_common =
        history->separator_count == 0 || separator.lone_mark == history->common_mark;
    history->common_mark = is_common ? separator.lone_mark : 0;
    if (!refuse_grouped_digits(text, history) || !refuse_mixed_kinds(text, history, separator))
        return false;
    history->separator_count++;
    history->last_kind = separator.kind;
    history->has_kind[separator.kind] = true;
    return true;
}

/* Nobody writes a move as "003" after an unpadded number, so those digits belong to that number. */
static bool refuse_padded_group(Text *text, Place place, const History *history)
{
    if (history->may_group_digits)
        return text_refuse_thousands_mark(text, history->grouping_place);
    return text_fail(text, place,
                     "is this the end of the number before it? Write one "
                     "number without the space, or two without the 0");
}

static bool add_number(Text *text, Place place, bool lists_open, int64_t number, Chosen *numbers)
{
    const int64_t limit = lists_open ? MAX_OPEN : MAX_CHOSEN;
    const size_t most = sizeof numbers->numbers / sizeof numbers->numbers[0];
    if (!require_move(text, place, number))
        return false;
    if (number > limit)
        return text_fail(text, place, "%" PRId64 " is above the limit of %" PRId64 " for %s number",
                         number, limit, lists_open ? "an open" : "a chosen");
    if (numbers->count == most)
        return text_fail(text, place, "a position has at most %zu numbers", most);
    for (size_t i = 0; lists_open && i < numbers->count; i++)
        if (numbers->numbers[i] == number)
            return text_fail(text, place, "%" PRId64 " is repeated", number);
    numbers->numbers[numbers->count++] = (long)number;
    return true;
}

static bool refuse_loose_numbers(Text *text)
{
    return text_fail(text, text->at,
                     "numbers stand both inside and outside brackets: put each position on a line, "
                     "or in brackets");
}

/* Adds the numbers up to a closing bracket, or else the line's end, and stops there. In a group a
 * comma carries the list on to the next line, as in indented JSON. */
static bool read_number_list(const PositionReader *reader, Chosen *numbers)
{
    Text *text = reader->text;
    History history = {0};
    while (!ends_list(text_peek(text))) {
        const Place place = text->at;
        const bool is_padded = text_peek(text) == '0';
        int64_t number;
        if (!text_list_number(text, "a number", &number))
            return false;
        const bool has_three_digits = text->at.column == place.column + 3;
        if (is_padded && has_three_digits && numbers->count > 0 && !history.last_is_padded)
            return refuse_padded_group(text, place, &history);
        history.last_is_padded = is_padded;
        if (!add_number(text, place, reader->lists_open, number, numbers) ||
            !pass_separator(text, reader->is_in_group, &history))
            return false;
    }
    return !is_opening_bracket(text_peek(text)) || refuse_loose_numbers(text);
}

/* Adds the numbers up to the line's end. */
static bool read_bare_list(const PositionReader *reader, Chosen *chosen)
{
    Text *text = reader->text;
    if (!read_number_list(reader, chosen))
        return false;
    return !is_closing_bracket(text_peek(text)) ||
           text_fail(text, text->at, "this bracket closes nothing");
}

/* Reads from the first number within a bracket, and passes the closing bracket. */
static bool read_group(PositionReader *reader, Chosen *chosen)
{
    Text *text = reader->text;
    reader->is_in_group = true;
    if (!read_number_list(reader, chosen))
        return false;
    if (!is_closing_bracket(text_peek(text)))
        return text_fail(text, reader->place, "this bracket is not closed");
    text_advance(text);
    reader->is_in_group = false;

    /* On a command line, "{11, 13} 9" adds a move to the only position. */
    const bool is_only_group = reader->depth == 0 && !reader->group_line;
    if (reader->is_arguments && is_only_group && is_digit(text_skip_blanks(text)))
        return read_bare_list(reader, chosen);
    reader->group_line = text->at.line;
    return true;
}

/* Call it just inside a bracket. That bracket is an outer one if another opens next, or if it
 * closes on a later line with nothing in it. "{}" on one line is the empty position. */
static bool is_in_outer_bracket(const PositionReader *reader)
{
    const int32_t next = text_skip_lines(reader->text);
    return is_opening_bracket(next) ||
           (is_closing_bracket(next) && reader->text->at.line > reader->place.line);
}

/* Passes any outer brackets, and reads the position after them. */
static bool read_next(PositionReader *reader, Chosen *chosen)
{
    Text *text = reader->text;
    for (;;) {
        const int32_t next = text_skip_lines(text);
        reader->place = text->at;
        if (next == TEXT_END)
            return reader->depth > 0 && text_expected(text, "a closing bracket");
        if (is_opening_bracket(next)) {
            text_advance(text);
            if (!is_in_outer_bracket(reader))
                return read_group(reader, chosen);
            reader->depth++;
        } else if (is_closing_bracket(next) && reader->depth > 0) {
            text_advance(text);
            reader->depth--;
        } else if (is_digit(next) && (reader->depth > 0 || reader->group_line == text->at.line)) {
            return refuse_loose_numbers(text);
        } else {
            return read_bare_list(reader, chosen);
        }
    }
}

bool read_position(PositionReader *reader, Chosen *chosen)
{
    Text *text = reader->text;
    const bool is_first = reader->place.line == 0;
    text_use(text, NOTATION_LISTS);
    reader->is_in_group = false;
    if (is_first && !reader->is_arguments && !text_skip_title(text)) {
        reader->place = text->at;
        return false;
    }
    chosen->count = 0;
    /* Arguments with no number in them are the empty position. */
    const bool found = read_next(reader, chosen) || (is_first && reader->is_arguments);
    return found && text->status == STATUS_DONE;
}

/* Looks a little way past the position's opening bracket, and returns the next bracket, or 0. A
 * person at a terminal is not kept waiting for it. */
static int32_t next_bracket(Text *text)
{
    enum { MOST_BYTES = 4000 };
    const Place start = text->at;
    int32_t next;
    do {
        text_advance(text);
        next = text_skip_comment(text);
    } while (next != TEXT_END && !is_opening_bracket(next) && !is_closing_bracket(next) &&
             !(next == '\n' && text_is_typed(text)) && text->at.offset < start.offset + MOST_BYTES);
    return text_rewind(text, start) && (is_opening_bracket(next) || is_closing_bracket(next)) ? next
                                                                                              : 0;
}

/* Skips the rest of the line, and any further lines that a comma leads on to. Within an open
 * bracket it stops before another, which starts the next position. Fails on what is no text. */
static bool skip_unclosed(const PositionReader *reader)
{
    Text *text = reader->text;
    for (int32_t last = 0, next; (next = text_skip_comment(text)) != TEXT_END; text_advance(text)) {
        const bool leads_on = reader->is_in_group && (last == ',' || is_opening_bracket(last));
        if (next == 0 || (next == '\n' && !leads_on) ||
            (reader->is_in_group && last && is_opening_bracket(next)))
            return next != 0;
        const int32_t mark = unicode_to_ascii(text_peek_raw(text));
        last = mark > ' ' ? mark : last;
    }
    return true;
}

/* No piece of a position may pass for a position of its own, so a group whose bracket closes is
 * skipped whole, however many lines it has. A bracket that is left open costs only its own line. */
bool skip_unreadable_position(PositionReader *reader)
{
    Text *text = reader->text;
    if (!text_rewind(text, reader->place) || text_peek(text) == TEXT_END)
        return false;
    const int32_t bracket = reader->is_in_group ? next_bracket(text) : 0;
    if (is_closing_bracket(bracket)) {
        while (!is_closing_bracket(text_skip_comment(text)))
            text_advance(text);
        reader->group_line = text->at.line;
        text_advance(text);
        return true;
    }
    if (reader->is_in_group && !bracket)
        reader->depth = 0; /* no list around it closes either */
    return skip_unclosed(reader);
}

/* An operand with line ends may be a list of positions, or one position with a number a line. */
bool open_operands(Text *text, const Arguments *arguments, int first, Buffer *joined)
{
    for (int i = first; i < arguments->operand_count; i++) {
        const char *operand = arguments->operands[i];
        const bool is_column = !operand[strspn(operand, "0123456789\r\n")];
        for (; *operand; operand++)
            buffer_add(joined, is_column && *operand < ' ' ? " " : operand, 1);
        if (i + 1 < arguments->operand_count)
            buffer_add_string(joined, " ");
    }
    text_open(text, "<arguments>",
              (Source){.memory = joined->bytes, .size = joined->size, .wants_notes = true});
    return !joined->failed || text_fail_resource(text, "out of memory");
}

bool require_reachable(const PositionReader *reader, const Board *board)
{
    Message cause = {0};
    return !board_is_unreachable(board, &cause) ||
           text_fail(reader->text, reader->place, "no game reaches this position: %s", cause.text);
}

bool require_finite(const PositionReader *reader, const Chosen *chosen)
{
    long gcd = 0;
    for (size_t i = 0; i < chosen->count; i++)
        for (long other = chosen->numbers[i], rest; other != 0; gcd = other, other = rest)
            rest = gcd % other;
    if (gcd == 0)
        return text_fail(reader->text, reader->place, "no number is chosen");
    return gcd == 1 ||
           text_fail(reader->text, reader->place,
                     "the gcd is %ld, so infinitely many numbers are open: add one coprime to it",
                     gcd);
}
