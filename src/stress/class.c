#include "stress/class.h"

#include "base/cli/files.h"
#include "base/os/os.h"
#include "base/text/complain.h"
#include "stress/inputs.h"
#include "stress/os/scratch.h"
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

static void print_table_heading(const Roster *roster)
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

static void print_table_row(const Roster *roster, const Entrant *entrant)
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

/* Excel reads UTF-8 only after a byte order mark, and other tools are happier without one. The
 * caller frees the text. */
static Buffer csv_text(const Roster *roster)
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

/* A worker, and the solution that it judges. */
typedef struct {
    Worker worker;
    Entrant *entrant;
    bool has_row;
} Seat;

static void give_up(Entrant *entrant, const char *cause)
{
    entrant->row = (Row){.kind = TRIAL_BROKEN};
    message_add(&entrant->row.detail, "%s", cause);
    entrant->is_done = true;
}

static void seat_entrant(Seat *seat, Entrant *entrant, const Campaign *campaign)
{
    Message solution = {0};
    message_add(&solution, "%s%s", file_name(entrant->path) == entrant->path ? "./" : "",
                entrant->path);
    *seat = (Seat){.entrant = entrant};
    if (process_stop_request())
        give_up(entrant, "interrupted");
    else if (!worker_start(&seat->worker, &campaign->briefing, ROW_OPTION,
                           (char *[]){solution.text, NULL}))
        give_up(entrant, "out of memory or processes");
}

/* The worker is left to end by itself, which it does once it has cleaned up. */
static void attend(Seat *seat)
{
    seat->has_row |= worker_receive(&seat->worker, &seat->entrant->row, sizeof(Row));
    seat->entrant->is_done = !seat->worker.process;
    if (seat->entrant->is_done && !seat->has_row)
        give_up(seat->entrant,
                process_stop_request() ? "interrupted" : "the process that judged it failed");
}

/* Prints each row as soon as those above it are done. */
static void judge_all(Roster *roster, const Campaign *campaign)
{
    Seat seats[MAX_WORKERS] = {{{0}, NULL, false}};
    const size_t seat_count = worker_count();
    Entrant *waiting = roster->entrants, *unprinted = waiting, *end = waiting + roster->count;
    print_table_heading(roster);
    while (unprinted < end) {
        for (Seat *seat = seats; seat < seats + seat_count; seat++) {
            for (; !seat->worker.process && waiting < end; waiting++)
                if (!waiting->is_done)
                    seat_entrant(seat, waiting, campaign);
            if (seat->worker.process)
                attend(seat);
        }
        for (; unprinted < end && unprinted->is_done; unprinted++)
            print_table_row(roster, unprinted);
    }
}

/* A damaged input is reported once, and not for each solution. */
static Status check_inputs(const Arguments *arguments, const Campaign *campaign)
{
    Status status = STATUS_DONE;
    for (size_t i = 0; status == STATUS_DONE && i < paths_count(&campaign->inputs); i++) {
        const char *path = paths_at(&campaign->inputs, i);
        if (!can_be_read_again(path)) {
            usage_error(arguments, "for several solutions, --input needs a file");
            return STATUS_BAD_INPUT;
        }
        Test test = {.game = campaign->game};
        status = load_input(path, campaign->format, &test);
        test_free(&test);
    }
    return status;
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

static int judge_roster(Roster *roster, const Arguments *arguments, const Campaign *campaign,
                        OutputRules rules)
{
    /* The workers' folders lie in this one, and so go even if a worker is killed. */
    ScratchFolder folder;
    if (!scratch_folder_make(&folder)) {
        complain("winmove-stress: error: cannot make a temporary folder\n");
        return STATUS_FAILURE;
    }
    judge_all(roster, campaign);
    scratch_folder_remove(&folder);
    size_t passed = 0;
    for (size_t i = 0; i < roster->count; i++)
        passed += roster->entrants[i].row.kind == TRIAL_PASSED;
    printf("%zu of %zu passed\n", passed, roster->count);
    if (passed < roster->count)
        complain("For the whole story of a failure, name that solution alone. A script or a "
                 "program\nthen runs in your current folder.\n");
    const char *csv = option_value(arguments, "--csv");
    if (csv && save_csv(roster, csv, rules) != STATUS_DONE)
        return STATUS_FAILURE;
    return passed == roster->count ? STATUS_DONE : STATUS_WRONG;
}

int judge_class(const Arguments *arguments, const Campaign *campaign)
{
    const char *csv = option_value(arguments, "--csv");
    Roster roster;
    Paths files_read = {0};
    int code = (int)find_roster(&roster, campaign->words, csv);
    for (size_t i = 0; i < roster.count; i++)
        paths_add(&files_read, roster.entrants[i].path);
    for (size_t i = 0; i < paths_count(&campaign->inputs); i++)
        paths_add(&files_read, paths_at(&campaign->inputs, i));
    const OutputRules rules = {option_value(arguments, "--force"), paths_array(&files_read),
                               paths_count(&files_read)};
    if (code == STATUS_DONE)
        code =
            (int)(files_read.pointers.failed ? out_of_memory() : check_inputs(arguments, campaign));
    if (code == STATUS_DONE && csv)
        code = (int)output_check(csv, rules, NULL);
    if (code == STATUS_DONE)
        code = judge_roster(&roster, arguments, campaign, rules);
    paths_free(&files_read);
    roster_free(&roster);
    return code;
}
