#include "coach/estimate.h"

#include "analysis/time_estimate.h"
#include "format/json.h"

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

void print_estimate(const Analyst *analyst, const wm_sylver_result *result, bool as_json)
{
    const bool is_finite = result->gcd == 1;
    const double count = result->expected_positions,
                 memory = cap_for_tables(result->expected_memory);
    const size_t threads = analyst->resources.threads;
    const double seconds = is_finite ? estimate_seconds(count, result->chosen[0], threads) : 0;
    if (as_json) {
        print_estimate_json(result, memory, seconds);
        return;
    }
    printf("position: %s\n", position_name(result->chosen, result->chosen_count).text);
    printf("%s: about %s\n", is_finite ? "positions" : "shapes", count_name(count).text);
    printf("memory%s: about %s", is_finite ? "" : " to start", size_name(memory).text);
    printf(memory > (double)analyst->resources.memory ? ", above the cap (--memory) of %s\n" : "\n",
           size_name((double)analyst->resources.memory - 1).text);
    if (is_finite)
        printf("time: roughly %s on %zu thread%s\n", duration_name(seconds).text, threads,
               plural(threads));
    else
        puts("time: unknown, since nobody can know how many rows it takes");
}
