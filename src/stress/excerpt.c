#include "stress/excerpt.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { ESCAPE = 0x1B, SHORTEST_OPENING = 7 };

static bool has_any(const ExcerptLine *line, const char *const *phrases)
{
    for (; line->length >= SHORTEST_OPENING && *phrases; phrases++)
        if (strstr(line->text, *phrases))
            return true;
    return false;
}

/* UBSan writes "FILE:LINE:COLUMN: runtime error: ", perhaps with colours after the place. */
static bool opens_sanitizer_report(const ExcerptLine *line)
{
    static const char *const openings[] = {"ERROR: AddressSanitizer", "ERROR: LeakSanitizer",
                                           "WARNING: MemorySanitizer", NULL};
    if (line->length < SHORTEST_OPENING)
        return false;
    const char *words = strstr(line->text, " runtime error: ");
    for (const char *at = line->text; words && at < words; at++)
        if (at[0] == ':' && at[1] >= '1' && at[1] <= '9')
            return true;
    return has_any(line, openings);
}

static void mark_line(Excerpt *excerpt, const ExcerptLine *line)
{
    static const char *const signs[MARKS][7] = {
        [MARK_ERROR] = {"error: ", "error[", "Error: ", "Fatal: ", "undefined reference",
                        "undefined: "},
        [MARK_WARNING] = {": warning: "},
        [MARK_NEWER_FEATURE] = {"only available with", "++11 extension",
                                "loop initial declarations", "mixed declarations"},
        [MARK_CRASH] = {"Exception in thread \"", "panic: ", " panicked at ", "terminate called "},
        [MARK_OWN_SOURCE] = {"main.c:", "main.cpp:"}};
    for (Mark mark = MARK_ERROR; mark < MARKS; mark++)
        if ((mark != MARK_OWN_SOURCE || excerpt->has_sanitizer_report) &&
            has_any(line, signs[mark]) && excerpt->mark_counts[mark]++ == 0)
            excerpt->marked[mark] = *line;
}

static uint64_t slot_of(uint64_t index)
{
    return index < FIRST_LINES ? index : FIRST_LINES + index % LAST_LINES;
}

static void end_line(Excerpt *excerpt)
{
    ExcerptLine *line = &excerpt->unfinished;
    const size_t kept = line->length < EXCERPT_LINE_SIZE ? line->length : EXCERPT_LINE_SIZE - 1;
    line->text[kept] = '\0';
    const bool is_sanitizer = !excerpt->has_sanitizer_report && opens_sanitizer_report(line);
    const bool had_only_warnings =
        excerpt->mark_counts[MARK_WARNING] && !excerpt->mark_counts[MARK_ERROR];
    excerpt->has_sanitizer_report |= is_sanitizer;
    mark_line(excerpt, line);
    const bool ends_warnings = had_only_warnings && excerpt->mark_counts[MARK_ERROR];
    if (is_sanitizer ||
        (!excerpt->has_report && (ends_warnings || excerpt->mark_counts[MARK_CRASH]))) {
        excerpt->has_report = true;
        excerpt->dropped += excerpt->count;
        excerpt->count = 0;
    }
    ExcerptLine *place = &excerpt->lines[slot_of(excerpt->count++)];
    place->length = line->length;
    memcpy(place->text, line->text, kept + 1);
    line->length = 0;
}

void excerpt_add(Excerpt *excerpt, const char *bytes, size_t size)
{
    ExcerptLine *line = &excerpt->unfinished;
    for (size_t i = 0; i < size; i++) {
        if (bytes[i] == '\n')
            end_line(excerpt);
        else if (line->length++ < EXCERPT_LINE_SIZE)
            line->text[line->length - 1] = (char)(bytes[i] ? bytes[i] : '?');
    }
}

void excerpt_finish(Excerpt *excerpt)
{
    if (excerpt->unfinished.length > 0)
        end_line(excerpt);
}

/* Steps over a terminal's escape sequence: ESC [ up to a letter, ESC ] and its kin up to BEL or the
 * next ESC, or ESC, some marks and one more character. */
static const char *skip_escape(const char *at, const char *end)
{
    const char kind = (char)(++at < end ? *at : 0);
    if (kind && strchr("]PX^_", kind)) {
        while (at < end && *at != '\a' && *at != ESCAPE)
            at++;
        return at + (at < end && *at == '\a');
    }
    for (at += kind == '['; at < end && *at >= ' ' && *at < (kind == '[' ? '@' : '0');)
        at++;
    return at + (at < end);
}

static Message plain_text(const ExcerptLine *line)
{
    Message plain = {0};
    for (const char *at = line->text, *end = strchr(at, '\0'); at < end;) {
        if (*at == ESCAPE) {
            at = skip_escape(at, end);
        } else {
            message_add(&plain, "%.1s", *at == '\t' ? " " : *at == '\r' ? "" : at);
            at++;
        }
    }
    message_add(&plain, "%s", line->length < EXCERPT_LINE_SIZE ? "" : "...");
    return visible(plain.text);
}

static void print_gap(const char *label, uint64_t lines)
{
    if (lines > 0)
        printf("%s(%" PRIu64 " line%s left out)\n", label, lines, plural(lines));
}

void excerpt_print(const Excerpt *excerpt, const char *label)
{
    const uint64_t count = excerpt->count, first = count < FIRST_LINES ? count : FIRST_LINES;
    const uint64_t last = excerpt->has_report          ? 0
                          : count - first < LAST_LINES ? count - first
                                                       : LAST_LINES;
    print_gap(label, excerpt->dropped);
    for (uint64_t i = 0; i < first; i++)
        printf("%s%s\n", label, plain_text(&excerpt->lines[slot_of(i)]).text);
    print_gap(label, count - first - last);
    for (uint64_t i = count - last; i < count; i++)
        printf("%s%s\n", label, plain_text(&excerpt->lines[slot_of(i)]).text);
}

Message excerpt_cause(const Excerpt *excerpt)
{
    if (excerpt->has_report)
        return plain_text(&excerpt->lines[0]);
    if (excerpt->mark_counts[MARK_ERROR] || excerpt->count == 0)
        return excerpt_marked(excerpt, MARK_ERROR);
    return plain_text(&excerpt->lines[slot_of(excerpt->count - 1)]);
}

Message excerpt_marked(const Excerpt *excerpt, Mark mark)
{
    return plain_text(&excerpt->marked[mark]);
}

bool excerpt_has_error(const Excerpt *excerpt, const char *const *phrases)
{
    return has_any(&excerpt->marked[MARK_ERROR], phrases);
}
