/* Judges the solutions of a roster, and makes their table and their CSV. */
#include "base/os/os.h"
#include "base/text/complain.h"
#include "stress/roster.h"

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
    return message_of("%.*s...%s", (int)(cut - whole.text), whole.text, end);
}

static void print_columns(int name_width, const char *name, const char *verdict, const char *time,
                          const char *memory, const char *rest)
{
    printf("%s%*s  %-18s  %6s  %9s%s%s\n", name, name_width - columns_of(name), "", verdict, time,
           memory, *rest ? "  " : "", rest);
    fflush(stdout);
}

/* Returns the width of the first column. */
static int print_heading(const Roster *roster)
{
    int width = columns_of("solution");
    for (size_t i = 0; i < roster->count; i++) {
        const int columns = columns_of(name_in_table(&roster->entrants[i]).text);
        width = columns > width ? columns : width;
    }
    print_columns(width, "solution", "verdict", "time", "memory", "smallest failing case");
    return width;
}

static void print_row(int name_width, const Entrant *entrant)
{
    const Row *row = &entrant->row;
    const Message time = message_of(has_run(row->kind) ? "%.2f s" : "-", row->most.cpu_seconds);
    print_columns(name_width, name_in_table(entrant).text, trial_name(row->kind), time.text,
                  row->most.memory ? size_in_words(row->most.memory).text : "-",
                  row->smallest.length ? row->smallest.text : row->detail.text);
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

/* Excel reads UTF-8 only after a byte order mark, and other tools are happier without one. The
 * caller frees the text. */
static Buffer csv_text(const Roster *roster)
{
    Buffer rows = {0};
    for (const Entrant *entrant = roster->entrants; entrant < roster->entrants + roster->count;
         entrant++) {
        const Row *row = &entrant->row;
        Message figures = message_of(has_run(row->kind) ? ",%s,%.2f," : ",%s,,",
                                     trial_name(row->kind), row->most.cpu_seconds);
        message_add(&figures, row->most.memory ? "%.1f," : ",", (double)row->most.memory / MIB);
        add_text_cell(&rows, visible(entrant->name).text, figures.text);
        add_text_cell(&rows, row->smallest.text, ",");
        add_text_cell(&rows, row->detail.text, "\r\n");
    }
    /* Only ASCII takes a column for every byte. */
    const bool is_ascii = rows.failed || (size_t)columns_of(rows.bytes) == rows.size;
    Buffer csv = {.failed = rows.failed};
    buffer_add_string(&csv, is_ascii ? "" : "\xEF\xBB\xBF");
    buffer_add_string(&csv,
                      "solution,verdict,cpu_seconds,memory_mib,smallest_failing_case,detail\r\n");
    buffer_add(&csv, rows.bytes, rows.size);
    buffer_free(&rows);
    return csv;
}

/* Starts the entrant's worker, or waits a moment for it. The worker is left to end by itself, which
 * it does once it has cleaned up. */
static void attend(Entrant *entrant, const Campaign *campaign)
{
    Worker *worker = &entrant->worker;
    const char *fault = "the process that judged it failed";
    if (worker->process) {
        worker_receive(worker, &entrant->row, sizeof(Row));
    } else if (!os_interrupted()) {
        Message path = message_of("%s%s", file_name(entrant->path) == entrant->path ? "./" : "",
                                  entrant->path);
        if (!worker_start(worker, campaign, ROW_OPTION, (char *[]){path.text, NULL}))
            fault = "out of memory or processes";
    }
    entrant->is_done = !worker->process;
    if (entrant->is_done && worker->received < sizeof(Row)) {
        entrant->row = (Row){.kind = TRIAL_BROKEN};
        message_add(&entrant->row.detail, "%s", os_interrupted() ? "interrupted" : fault);
    }
}

/* The first entrants that are not done have the cores. A row is printed as soon as those above it
 * are done. */
static void judge_all(Roster *roster, const Campaign *campaign)
{
    const size_t cores = worker_count();
    const int name_width = print_heading(roster);
    Entrant *unprinted = roster->entrants, *end = unprinted + roster->count;
    while (unprinted < end) {
        size_t busy = 0;
        for (Entrant *entrant = unprinted; entrant < end && busy < cores; entrant++) {
            if (!entrant->is_done)
                attend(entrant, campaign);
            busy += !entrant->is_done;
        }
        for (; unprinted < end && unprinted->is_done; unprinted++)
            print_row(name_width, unprinted);
    }
}

/* Unless every row has come to its end, the table replaces nothing. It then takes the next free
 * name, as it does if a file has taken its own during the work. */
static Status save_csv(const Roster *roster, const char *path, OutputRules rules)
{
    for (size_t i = 0; i < roster->count; i++)
        rules.force &= roster->entrants[i].row.kind < TRIAL_BROKEN;
    Buffer csv = csv_text(roster);
    Message used;
    const Status status = output_save_beside(path, rules, &csv, &used);
    if (status == STATUS_DONE && strcmp(used.text, path) != 0)
        complain("winmove-stress: note: %s stays as it is, and this table is in %s\n",
                 visible(path).text, visible(used.text).text);
    buffer_free(&csv);
    return status;
}

int judge_class(Campaign *campaign, Roster *roster)
{
    const char *csv = option_value(campaign->arguments, "--csv");
    for (size_t i = 0; i < roster->count; i++)
        paths_add(&campaign->files_read, roster->entrants[i].path);
    const Status status = csv ? output_check(csv, campaign_rules(campaign), NULL) : STATUS_DONE;
    if (status != STATUS_DONE)
        return (int)status;
    judge_all(roster, campaign);
    size_t passed = 0;
    for (size_t i = 0; i < roster->count; i++)
        passed += roster->entrants[i].row.kind == TRIAL_PASSED;
    printf("%zu of %zu passed\n", passed, roster->count);
    if (passed < roster->count)
        complain("For the whole story of a failure, name that solution alone. A script or a "
                 "program\nthen runs in your current folder.\n");
    if (csv && save_csv(roster, csv, campaign_rules(campaign)) != STATUS_DONE)
        return STATUS_FAILURE;
    return passed == roster->count ? STATUS_DONE : STATUS_WRONG;
}
