#include "format/listing.h"

#include <inttypes.h>

const char *const FORMAT_NAMES[] = {"poj", "scenario", NULL};

void write_cases_opening(FILE *out, Format format, uint64_t count)
{
    if (format == FORMAT_SCENARIO)
        fprintf(out, "%" PRIu64 "\n", count);
}

void write_case(FILE *out, Format format, const Listing *listing)
{
    fprintf(out, "%d%c", listing->count, format == FORMAT_POJ ? ' ' : '\n');
    for (int i = 0; i < listing->count; i++)
        fprintf(out, i ? " %d" : "%d", listing->numbers[i]);
    fputc('\n', out);
}

void write_cases_closing(FILE *out, Format format)
{
    if (format == FORMAT_POJ)
        fputs("0\n", out);
}
