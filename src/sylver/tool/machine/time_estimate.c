#include "sylver/tool/machine/time_estimate.h"

#include "base/os/os.h"

double measure_pace(void)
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

double estimate_seconds(const wm_sylver_result *estimate, double pace, size_t threads)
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

/* The inverse of table_memory. */
double cap_for_tables(double bytes)
{
    return bytes < (double)(3 * MIB) ? 2 * bytes : (bytes + (double)(3 * MIB)) * 128 / 127;
}

Message memory_option_value(double bytes)
{
    const char *unit = "MGT";
    double size = bytes / (double)MIB;
    for (; size >= 10000 && unit[1]; unit++)
        size /= 1024;
    Message name = {0};
    message_add(&name, size < 1e6 ? "%.0f%c" : "%.1e%c", size + 0.5, *unit);
    return name;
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
    Message name = {0};
    message_add(&name, count < 10 || count >= 1e6 ? "%.2g %s" : "%.0f %s",
                count < 0.01 ? 0.01 : count, units[unit].name);
    return name;
}
