#include "stress/table.h"

#include <string.h>

enum { WIDEST_NAME = 48 };

/* The scripts of China, Japan and Korea take two columns a character. Their UTF-8 starts with a
 * byte from 0xE3 up. */
static int columns_of_byte(char byte)
{
    return (unsigned char)byte >= 0xE3 ? 2 : (byte & 0xC0) != 0x80;
}

static int columns_of(const char *text)
{
    int columns = 0;
    for (; *text; text++)
        columns += columns_of_byte(*text);
    return columns;
}

/* A long path loses its middle, since its start names the student and its end the file. */
static Message name_in_table(const Entrant *entrant)
{
    const Message whole = visible(entrant->name);
    if (columns_of(whole.text) <= WIDEST_NAME)
        return whole;
    const char *cut = whole.text, *end = whole.text;
    for (int columns = 0; (columns += columns_of_byte(*cut)) <= 2 * WIDEST_NAME / 3;)
        cut++;
    while (columns_of(end) > WIDEST_NAME / 3 - 3 || (*end && columns_of_byte(*end) == 0))
        end++;
    Message name = {0};
    message_add(&name, "%.*s...%s", (int)(cut - whole.text), whole.text, end);
    return name;
}

static void print_columns(const Roster *roster, const char *name, const char *verdict,
                          const char *time, const char *memory, const char *rest)
{
    int width = columns_of("solution");
    for (size_t i = 0; i < roster->count; i++) {
        const int columns = columns_of(name_in_table(&roster->entrants[i]).text);
        width = columns > width ? columns : width;
    }
    const int padding = width - columns_of(name);
    printf("%s%*s  %-18s  %6s  %9s%s%s\n", name, padding, "", verdict, time, memory,
           *rest ? "  " : "", rest);
    fflush(stdout);
}

void print_table_heading(const Roster *roster)
{
    print_columns(roster, "solution", "verdict", "time", "memory", "smallest failing case");
}

/* The figures, or `absent` for one that is not known. */
static void show_usage(const Row *row, const char *absent, Message *seconds, Message *mebibytes)
{
    const bool has_run = is_verdict(row->kind) && row->kind != TRIAL_COMPILE_ERROR;
    if (has_run)
        message_add(seconds, "%.2f%s", row->most.cpu_seconds, *absent ? " s" : "");
    else
        message_add(seconds, "%s", absent);
    if (has_run && row->most.memory > 0)
        message_add(mebibytes, "%.1f%s", (double)row->most.memory / MIB, *absent ? " MiB" : "");
    else
        message_add(mebibytes, "%s", absent);
}

void print_table_row(const Roster *roster, const Entrant *entrant)
{
    const Row *row = &entrant->row;
    Message time = {0}, memory = {0};
    show_usage(row, "-", &time, &memory);
    print_columns(roster, name_in_table(entrant).text, trial_name(row->kind), time.text,
                  memory.text, row->smallest.length ? row->smallest.text : row->detail.text);
}

/* A spreadsheet takes a cell for a formula by its first character, quoted or not, and turns one of
 * digits into a number or a date. An apostrophe in front keeps either as text. */
static void add_text_cell(Buffer *csv, const char *text, const char *after)
{
    const char first = text[strspn(text, " ")];
    const bool is_formula = first && strchr("=+-@", first);
    const bool is_number = first && !text[strspn(text, "0123456789eE+-.,:/% ")];
    buffer_add_string(csv, is_formula || is_number ? "\"'" : "\"");
    for (; *text; text++)
        buffer_add(csv, *text == '"' ? "\"\"" : text, *text == '"' ? 2 : 1);
    buffer_add_string(csv, "\"");
    buffer_add_string(csv, after);
}

static bool is_ascii(const Buffer *text)
{
    for (size_t i = 0; i < text->size; i++)
        if ((unsigned char)text->bytes[i] >= 0x80)
            return false;
    return true;
}

/* Excel reads UTF-8 only after a byte order mark, and other tools are happier without one. */
Buffer csv_text(const Roster *roster)
{
    Buffer rows = {0};
    for (const Entrant *entrant = roster->entrants; entrant < roster->entrants + roster->count;
         entrant++) {
        Message time = {0}, memory = {0}, figures = {0};
        show_usage(&entrant->row, "", &time, &memory);
        message_add(&figures, ",%s,%s,%s,", trial_name(entrant->row.kind), time.text, memory.text);
        add_text_cell(&rows, visible(entrant->name).text, figures.text);
        add_text_cell(&rows, entrant->row.smallest.text, ",");
        add_text_cell(&rows, entrant->row.detail.text, "\r\n");
    }
    Buffer csv = {.failed = rows.failed};
    buffer_add_string(&csv, is_ascii(&rows) ? "" : "\xEF\xBB\xBF");
    buffer_add_string(&csv,
                      "solution,verdict,cpu_seconds,memory_mib,smallest_failing_case,detail\r\n");
    buffer_add(&csv, rows.bytes, rows.size);
    buffer_free(&rows);
    return csv;
}
