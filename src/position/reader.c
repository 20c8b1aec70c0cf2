#include "position/reader.h"

#include "base/text/unicode.h"
#include "position/number_list.h"

#include <string.h>

static bool refuse_loose_numbers(Text *text)
{
    return text_fail(text, text->at,
                     "numbers stand both inside and outside brackets: put each position on a line, "
                     "or in brackets");
}

/* Adds the numbers up to the line's end. */
static bool read_bare_list(const PositionReader *reader, Chosen *chosen)
{
    Text *text = reader->text;
    if (!read_number_list(text, (ListRules){.lists_open = reader->lists_open}, chosen))
        return false;
    if (is_opening_bracket(text_peek(text)))
        return refuse_loose_numbers(text);
    return !is_closing_bracket(text_peek(text)) ||
           text_fail(text, text->at, "this bracket closes nothing");
}

/* Reads from the first number within a bracket, and passes the closing bracket. */
static bool read_group(PositionReader *reader, Chosen *chosen)
{
    Text *text = reader->text;
    reader->is_in_group = true;
    if (!read_number_list(text, (ListRules){reader->lists_open, .in_brackets = true}, chosen))
        return false;
    if (is_opening_bracket(text_peek(text)))
        return refuse_loose_numbers(text);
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
