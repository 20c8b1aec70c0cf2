#include "sylver/tool/commands.h"

#include "base/cli/arguments.h"
#include "base/cli/files.h"
#include "base/cli/screen.h"
#include "base/os/os.h"
#include "base/text/complain.h"
#include "position/reader.h"
#include "sylver/tool/analyst.h"
#include "sylver/tool/proof/proof_text.h"
#include "sylver/tool/report/analysis.h"
#include "sylver/tool/work_folder.h"

#include <inttypes.h>
#include <string.h>

typedef struct {
    Analyst analyst;
    bool lists_open, json, stats, explain, estimates, draws;
    Starts starts; /* of the graph */
    uint64_t printed;
} Job;

static void note_dropped(Text *text, Place place, const Chosen *chosen,
                         const wm_sylver_result *result)
{
    enum { MAX_NAMED = 8 };
    bool used[WM_SYLVER_MAX_SMALLEST] = {false};
    Message dropped = {0};
    for (size_t i = 0, count = 0; i < chosen->count; i++) {
        size_t kept = 0;
        while (kept < result->chosen_count && result->chosen[kept] != chosen->numbers[i])
            kept++;
        if (kept < result->chosen_count && !used[kept])
            used[kept] = true;
        else if (++count <= MAX_NAMED + 1)
            message_add(&dropped, count <= MAX_NAMED ? " %ld" : " ...", chosen->numbers[i]);
    }
    if (dropped.length)
        text_note(text, place, "note: dropped, as a repeat or a sum of the others:%s",
                  dropped.text);
}

static void print_stats(const Job *job, const wm_sylver_result *result)
{
    const double seconds = os_seconds() - job->analyst.progress.started;
    const MoveCount count = count_moves(result, job->analyst.question.up_to);
    fflush(stdout);
    fprintf(stderr,
            "%" PRIu64 " positions solved, %zu of %zu moves settled, %.3f s, %s of tables\n",
            result->positions, count.settled, count.all, seconds,
            size_in_words(result->peak_memory).text);
    const double work = (double)result->sweep_work + (double)result->scan_work;
    if (result->gcd > 1 && work > 0)
        fprintf(stderr, "%.0f units of work: %.0f%% in the sweep, %.0f%% in the scan\n", work,
                100 * (double)result->sweep_work / work, 100 * (double)result->scan_work / work);
}

static Status explain(Job *job, const wm_sylver_result *result, bool is_whole)
{
    if (result->gcd == 1)
        return explain_finite(&job->analyst, result, is_whole);
    explain_endless(result);
    return STATUS_DONE;
}

static Status estimate_position(Job *job, Text *text, Place place, const Chosen *chosen)
{
    const wm_sylver_result *result;
    const wm_sylver_status status =
        wm_sylver_estimate(job->analyst.engine, chosen->numbers, chosen->count, &result);
    if (status == WM_SYLVER_OUT_OF_MEMORY)
        return out_of_memory();
    if (!result) {
        text_fail(text, place, "%s", wm_sylver_refusal(job->analyst.engine));
        return STATUS_BAD_INPUT;
    }
    if (job->printed++ > 0 && !job->json)
        putchar('\n');
    print_estimate(job->analyst.resources, result, job->json);
    return STATUS_DONE;
}

/* For an analysis that is incomplete, though nothing went wrong. */
static void print_way_on(const Job *job, const wm_sylver_result *result)
{
    if (job->analyst.timed_out && result->blocker_count > 0 && !job->analyst.question.up_to)
        say("to go further: a larger --time-limit may find a winning move in %s. But that position "
            "is long and has gcd 3, so if it is lost, no amount of time will prove it.",
            position_name(result->blocker, result->blocker_count).text);
    else if (job->analyst.timed_out && result->shortage == WM_SYLVER_SHORT_OF_CAP)
        say("to go further: a larger --time-limit, or 0 for none. Memory has been short too, so "
            "give a larger --memory%s.",
            would_work_folder_help(job->analyst.resources, result) ? ", or --work DIR" : "");
    else if (job->analyst.timed_out)
        puts("to go further: a larger --time-limit, or 0 for none");
    else if (job->analyst.question.wanted == WANTS_ALL && !job->analyst.question.up_to)
        printf("no way further: those moves leave numbers above the limit of %d open\n",
               WM_SYLVER_MAX_OPEN);
}

static void print_text(const Job *job, const wm_sylver_result *result, Status status)
{
    print_summary(result, job->analyst.question.up_to);
    if (result->gcd == 1 || job->analyst.question.up_to || result->complete)
        return;
    const bool is_answered = result->outcome == WM_SYLVER_WIN &&
                             job->analyst.question.wanted != WANTS_ALL && status == STATUS_DONE &&
                             !job->analyst.timed_out;
    if (!is_answered && !job->explain)
        print_answers(result);
    if (!is_answered)
        print_next_steps(job->analyst.resources, result, job->analyst.question.wanted == WANTS_ANY);
    print_left_open(result);
}

static Status analyze_position(Job *job, Text *text, Place place, const Chosen *chosen)
{
    const wm_sylver_result *result;
    const Status status = analyst_solve(&job->analyst, chosen, &result);
    if (!result) {
        text_fail(text, place, "%s", wm_sylver_refusal(job->analyst.engine));
        return status;
    }
    if (!job->lists_open)
        note_dropped(text, place, chosen, result);
    if (job->printed++ > 0 && !job->json)
        putchar('\n');
    const ProofFile *proof_file = &job->analyst.proof_file;
    const char *assumptions = proof_file_assumptions(proof_file);
    if (job->json) {
        print_json(result, proof_file->disk.path ? assumptions : NULL);
    } else {
        print_text(job, result, status);
        print_assumed(assumptions);
        if (status == STATUS_DONE && !result->complete)
            print_way_on(job, result);
    }
    if (job->stats)
        print_stats(job, result);
    const Status explained =
        job->explain ? explain(job, result, status == STATUS_DONE && !job->analyst.timed_out)
                     : STATUS_DONE;
    return status == STATUS_DONE ? explained : status;
}

/* The graph is printed once all positions are in. */
static Status add_to_graph(Job *job, const PositionReader *reader, const Chosen *chosen)
{
    if (!require_finite(reader, chosen))
        return STATUS_BAD_INPUT;
    GamePosition start = {0};
    if (job->starts.count < MAX_STARTS) {
        const wm_sylver_result *result;
        const Status status = analyst_solve(&job->analyst, chosen, &result);
        if (!result)
            text_fail(reader->text, reader->place, "%s", wm_sylver_refusal(job->analyst.engine));
        if (!result || status != STATUS_DONE)
            return status;
        if (job->stats)
            print_stats(job, result);
        if (!result->complete) {
            complain("winmove: error: the time limit came before the position was solved, so it "
                     "has no graph\n");
            return STATUS_FAILURE;
        }
        start.board = board_from_chosen(result->chosen, result->chosen_count, result->largest_open);
    }
    add_start(&job->starts, &start, reader->place.line);
    return STATUS_DONE;
}

static Status answer_position(Job *job, const PositionReader *reader, Chosen *chosen)
{
    if (job->lists_open) {
        const Board board = board_from_open(chosen->numbers, chosen->count);
        if (!require_reachable(reader, &board))
            return STATUS_BAD_INPUT;
        board_to_chosen(&board, chosen);
    }
    if (job->draws)
        return add_to_graph(job, reader, chosen);
    return (job->estimates ? estimate_position : analyze_position)(job, reader->text, reader->place,
                                                                   chosen);
}

/* Once the proof file has failed or been disproved, later answers could not be saved or trusted. */
static bool can_go_on(const Job *job)
{
    return !ferror(stdout) && !os_interrupted() && !wm_sylver_has_disproved(job->analyst.engine) &&
           job->analyst.proof_file.failure == STATUS_DONE;
}

/* A position that is refused, or does not fit in memory, does not stop those after it. */
static Status analyze_all(Job *job, Text *text, bool is_arguments)
{
    PositionReader reader = {
        .text = text, .lists_open = job->lists_open, .is_arguments = is_arguments};
    Status worst = STATUS_DONE;
    for (bool has_more = true; has_more && can_go_on(job);) {
        Chosen chosen;
        const bool is_read = read_position(&reader, &chosen);
        Status status = is_read ? answer_position(job, &reader, &chosen) : STATUS_DONE;
        has_more = is_read;
        if (text->status == STATUS_BAD_INPUT) {
            status = STATUS_BAD_INPUT;
            if (job->json)
                print_error_json(reader.place.line, text->cause.text);
            complain("%s", text->report.text);
            text_forget_error(text);
            has_more = is_read || skip_unreadable_position(&reader);
        }
        worst = status > worst ? status : worst;
    }
    const Status drawn = job->starts.count > 0 && can_go_on(job)
                             ? draw_finite(&job->analyst, &job->starts, job->lists_open)
                             : STATUS_DONE;
    return drawn > worst ? drawn : worst;
}

static Status analyze(Job *job, const Arguments *arguments)
{
    Text text;
    Buffer joined = {0};
    const bool piped = arguments->operand_count == 0 || strcmp(arguments->operands[0], "-") == 0;
    if (piped && !require_operands(arguments, 0, 1))
        return STATUS_BAD_INPUT;
    wm_sylver_set(job->analyst.engine, WM_SYLVER_KEEP, piped || job->explain || job->draws);
    if (piped) {
        text_open_file(&text, "-");
        const Message prompt = message_of("Type one position a line, such as \"16 23\"; %s ends.",
                                          OS_END_OF_INPUT_KEY);
        prompt_if_typed(&text, prompt.text);
    } else {
        open_operands(&text, arguments, 0, &joined);
    }
    const Status status = analyze_all(job, &text, !piped);
    text_close_and_complain(&text);
    buffer_free(&joined);
    return text.status == STATUS_DONE ? status : text.status;
}

static bool refuse_conflicts(const Arguments *arguments)
{
    static const char *const conflicts[][2] = {
        {"--json", "--explain"},   {"--first", "--explain"},    {"--any", "--explain"},
        {"--any", "--first"},      {"--explain", "--estimate"}, {"--proof", "--estimate"},
        {"--up-to", "--estimate"}, {"--json", "--dot"},         {"--explain", "--dot"},
        {"--first", "--dot"},      {"--any", "--dot"},          {"--estimate", "--dot"},
        {"--up-to", "--dot"}};
    for (size_t i = 0; i < sizeof conflicts / sizeof conflicts[0]; i++)
        if (option_value(arguments, conflicts[i][1]) &&
            !refuse_option(arguments, conflicts[i][0], conflicts[i][1]))
            return false;
    const char *proof = option_value(arguments, "--proof");
    return !proof || (*proof && strcmp(proof, "-") != 0) ||
           usage_error(arguments, "--proof needs the name of a file");
}

static bool option_question(const Arguments *arguments, Question *question)
{
    uint64_t up_to = 0;
    if (!option_number(arguments, "--up-to", 2, WM_SYLVER_MAX_CHOSEN, &up_to))
        return false;
    *question = (Question){WANTS_ALL, (long)up_to, up_to ? 0 : USUAL_TIME_LIMIT};
    if (option_value(arguments, "--first"))
        question->wanted = WANTS_FIRST;
    if (option_value(arguments, "--any"))
        question->wanted = WANTS_ANY;
    return option_seconds(arguments, "--time-limit", true, &question->time_limit);
}

static int run(const Arguments *arguments)
{
    Resources resources;
    Question question;
    if (!refuse_conflicts(arguments) || !option_resources(arguments, &resources) ||
        !option_question(arguments, &question))
        return STATUS_BAD_INPUT;
    Job job = {.lists_open = option_value(arguments, "--open"),
               .json = option_value(arguments, "--json"),
               .stats = option_value(arguments, "--stats"),
               .explain = option_value(arguments, "--explain"),
               .draws = option_value(arguments, "--dot"),
               .estimates = option_value(arguments, "--estimate")};
    Analyst *analyst = &job.analyst;
    Status status = analyst_open(analyst, resources, question) ? STATUS_DONE : out_of_memory();
    WorkFolder work = {0};
    if (status == STATUS_DONE && option_value(arguments, "--work") && !job.estimates)
        status = work_folder_open(&work, option_value(arguments, "--work"), WORK_OF_ANALYZE);
    if (status == STATUS_DONE && work.mark)
        wm_sylver_use_store(analyst->engine, &work.store);
    if (status == STATUS_DONE && option_value(arguments, "--proof"))
        status = proof_file_open(&analyst->proof_file, option_value(arguments, "--proof"),
                                 analyst->engine, analyst->resources,
                                 question.time_limit > 0 ? os_seconds() + question.time_limit
                                                         : NO_DEADLINE);
    if (status == STATUS_DONE)
        status = analyze(&job, arguments);
    const Status saved = proof_file_close(&analyst->proof_file);
    analyst_close(analyst);
    work_folder_close(&work);
    return (int)(saved > status ? saved : status);
}

const Command ANALYZE_COMMAND = {
    .name = "analyze",
    .operands = "[NUMBER...]",
    .summary = "solve a Sylver Coinage position: the Number Game beyond 20",
    .details = "Prints who wins after the chosen NUMBERs, and all winning moves. With none, it\n"
               "reads one position a line from stdin. The smallest chosen number may be up to\n"
               "64, and the largest open one up to 4000. Ctrl-C prints what is proved so far.\n",
    .options = {{"--open", NULL, "the NUMBERs are those still open (a case less its count)"},
                {"--first", NULL, "stop at the least winning move"},
                {"--any", NULL, "stop at whichever winning move is proved first"},
                {"--time-limit", "N", "seconds; 0 is none (default: 10 if the gcd is above 1)"},
                {"--up-to", "N", "with gcd above 1, try only the coprime moves up to N"},
                {"--threads", "N", "default: the cores that we may use"},
                {"--memory", "SIZE", "a cap such as 64M (default: 2G, or half of all there is)"},
                {"--proof", "FILE", "use the claims in this file, and add what is proved"},
                {"--work", "DIR", "with gcd 2, keep the scan's rows here, and go on from them"},
                {"--estimate", NULL, "solve nothing: print the positions, memory and time"},
                {"--explain", NULL, "show why each move wins or loses, for a person"},
                {"--dot", NULL, "print the graph of a finite position, for Graphviz"},
                {"--json", NULL, "print one JSON object a position"},
                {"--stats", NULL, "add counts, time and memory on stderr"}},
    .examples = "  winmove analyze 16 23\n"
                "  winmove analyze --open 2 3 4 5 6\n"
                "  winmove analyze --explain --time-limit 60 16\n",
    .run = run,
};
