
#include "base/os/os.h"
#include "sylver/tool/proof/proof_text.h"
#include "sylver/tool/report/analysis.h"

#include <string.h>

/* The seconds for one position of a fixed small sweep, which it times, in a few hundredths of a
 * second. Returns 0 when memory runs out. */
static double measure_pace(void)
{
    wm_sylver *engine = wm_sylver_new();
    const wm_sylver_result *result = NULL;
    const double started = os_seconds();
    const bool timed =
        engine && wm_sylver_analyze(engine, (const long[]){13, 17}, 2, &result) == WM_SYLVER_DONE;
    const double pace = timed ? (os_seconds() - started) / (double)result->positions : 0;
    wm_sylver_free(engine);
    return pace;
}

/* The seconds that an estimated job would take at that pace. For gcd 2, its first rows. */
static double estimate_seconds(const wm_sylver_result *estimate, double pace, size_t threads)
{
    enum { POSITIONS_A_SHAPE = 8 };
    const double positions =
        estimate->expected_positions * (estimate->gcd == 1 ? 1 : POSITIONS_A_SHAPE);
    const long smallest = estimate->chosen[0];
    /* A position has more extensions and wider vectors as the smallest number grows. */
    const double size = (0.4 + 0.05 * (double)smallest) * (smallest <= 16   ? 1
                                                           : smallest <= 32 ? 1.2
                                                                            : 1.8);
    const size_t cores = wm_sylver_has_threads() ? os_cores() : 1;
    return positions * pace * size / (1 + 0.7 * (double)((threads < cores ? threads : cores) - 1));
}

Message duration_name(double seconds)
{
    static const struct {
        double seconds;
        const char *name;
    } units[] = {
        {365 * 86400.0, "years"}, {86400, "days"}, {3600, "hours"}, {60, "minutes"}, {1, "s"}};
    size_t unit = 0;
    while (units[unit].seconds > 1 && seconds < 2 * units[unit].seconds)
        unit++;
    const double count = seconds / units[unit].seconds;
    return message_of(count < 10 || count >= 1e6 ? "%.2g %s" : "%.0f %s",
                      count < 0.01 ? 0.01 : count, units[unit].name);
}

static Message count_name(double count)
{
    static const char *const units[] = {"", " thousand", " million", " billion", " trillion"};
    size_t unit = 0;
    double scaled = count;
    for (; scaled >= 999.5 && unit + 1 < sizeof units / sizeof units[0]; unit++)
        scaled /= 1000;
    Message name = {0};
    if (scaled >= 999.5)
        message_add(&name, "%.1e", count);
    else
        message_add(&name, scaled < 10 && unit > 0 ? "%.1f%s" : "%.0f%s", scaled, units[unit]);
    return name;
}

void print_estimate(Resources resources, const wm_sylver_result *result, bool as_json)
{
    const bool is_finite = result->gcd == 1;
    const double count = result->expected_positions,
                 memory = cap_for_tables(result->expected_memory);
    const size_t threads = resources.threads;
    const double seconds = estimate_seconds(result, measure_pace(), threads);
    if (as_json) {
        print_estimate_json(result, memory, seconds);
        return;
    }
    printf("position: %s\n", position_name(result->chosen, result->chosen_count).text);
    printf("%s: about %s\n", is_finite ? "positions" : "shapes", count_name(count).text);
    printf("memory%s: about %s", is_finite ? "" : " to start", memory_option_value(memory).text);
    printf(memory > (double)resources.memory ? ", above the cap (--memory) of %s\n" : "\n",
           memory_option_value((double)resources.memory - 1).text);
    if (!is_finite)
        printf("  holding only the rows that are needed: about %s\n  with --work: about %s, and %s "
               "of disk\n",
               memory_option_value(cap_for_tables(result->expected_least_memory)).text,
               memory_option_value(cap_for_tables(result->expected_memory_with_store)).text,
               memory_option_value(result->expected_store).text);
    if (!is_finite)
        puts("time: unknown, since nobody can know how many rows it takes");
    printf("time%s: roughly %s on %zu thread%s\n", is_finite ? "" : " to start",
           duration_name(seconds).text, threads, plural(threads));
}

typedef struct {
    const wm_sylver_result *result;
    wm_sylver *engine; /* for the estimates, since the run's own engine holds the result */
    Resources resources;
    double pace;
    size_t count;
} NextSteps;

static double least_tables(const wm_sylver_result *estimate, Resources resources)
{
    return estimate->gcd == 1          ? estimate->expected_memory
           : resources.has_work_folder ? estimate->expected_memory_with_store
                                       : estimate->expected_least_memory;
}

/* The `moves` lead to the position that is meant. With none, it stands for the odd moves. */
static void print_next_step(NextSteps *steps, const long moves[2])
{
    if (steps->count++ == 0) {
        puts("try next: the least open moves, a position to solve, and a rough cost to start");
        steps->pace = measure_pace();
    }
    long chosen[WM_SYLVER_MAX_SMALLEST + 2];
    size_t count = steps->result->chosen_count;
    memcpy(chosen, steps->result->chosen, count * sizeof *chosen);
    for (size_t i = 0; i < 2 && moves[i]; i++)
        chosen[count++] = moves[i];
    printf(moves[0] ? "  %3ld  " : "  odd  ", moves[0]);
    const wm_sylver_result *estimate;
    if (wm_sylver_estimate(steps->engine, chosen, count, &estimate) == WM_SYLVER_DONE)
        printf(
            "%-19s %s %s, %s, %s\n", position_name(estimate->chosen, estimate->chosen_count).text,
            count_name(estimate->expected_positions).text,
            estimate->gcd == 1 ? "positions" : "shapes",
            memory_option_value(cap_for_tables(least_tables(estimate, steps->resources))).text,
            duration_name(estimate_seconds(estimate, steps->pace, steps->resources.threads)).text);
    else
        puts(moves[0] ? "no estimate: give the position after it to --any"
                      : "no estimate: --up-to tries the small ones");
}

void print_next_steps(Resources resources, const wm_sylver_result *result, bool only_winners)
{
    enum { MOST = 5 };
    NextSteps steps = {.result = result, .engine = wm_sylver_new(), .resources = resources};
    for (size_t i = 0; steps.engine && i < result->move_count && steps.count < MOST; i++) {
        const int move = result->moves[i].number, gcd = gcd_after(result, move);
        if (result->moves[i].outcome == WM_SYLVER_UNKNOWN && gcd > 1 &&
            !(only_winners && is_composite(gcd)))
            print_next_step(&steps, (const long[]){move, result->moves[i].next_reply});
    }
    if (steps.engine && result->gcd == 2 && result->coprime_up_to != WM_SYLVER_MAX_CHOSEN)
        print_next_step(&steps, (const long[]){0, 0});
    wm_sylver_free(steps.engine);
}
