
#include "base/text/unicode.h"
#include "sylver/tool/machine/resources.h"
#include "sylver/tool/report/analysis.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const char *const OUTCOMES[] = {"unknown", "win", "loss"};

/* Each result's object starts with its position. */
static void open_object(const wm_sylver_result *result)
{
    printf("{\"chosen\": [");
    for (size_t i = 0; i < result->chosen_count; i++)
        printf(i ? ", %ld" : "%ld", result->chosen[i]);
    putchar(']');
}

static void print_or_null(const char *name, long number, int is_known)
{
    printf(is_known ? ", \"%s\": %ld" : ", \"%s\": null", name, number);
}

static void print_moves(const wm_sylver_result *result)
{
    printf(", \"moves\": [");
    for (size_t i = 0; i < result->move_count; i++) {
        const wm_sylver_move move = result->moves[i];
        printf("%s{\"move\": %d, \"outcome\": \"%s\"", i ? ", " : "", move.number,
               OUTCOMES[move.outcome]);
        print_or_null("reply", move.reply, move.reply);
        if (move.refuted_up_to)
            printf(", \"refuted_up_to\": %d", move.refuted_up_to);
        if (move.next_reply)
            printf(", \"next_reply\": %d", move.next_reply);
        putchar('}');
    }
    putchar(']');
}

static void print_rest(const wm_sylver_result *result)
{
    static const char *const reasons[] = {"search", "hutchings", "quiet end", "cycle", "pairing"};
    printf(", \"rest\": \"%s\"", reasons[result->rest]);
    if (result->rest == WM_SYLVER_BY_CYCLE)
        printf(", \"cycle_start\": %ld, \"cycle_period\": %ld", result->cycle_start,
               result->cycle_period);
    printf(", \"listed_up_to\": %ld", result->sharing_up_to);
}

static void print_assumptions(const char *names)
{
    printf(", \"assumes\": [");
    for (; *names; names++) {
        if (*names == '\n')
            printf("%s", names[1] ? ", " : "");
        else
            putchar(*names == '{' ? '[' : *names == '}' ? ']' : *names);
    }
    putchar(']');
}

void print_json(const wm_sylver_result *result, const char *assumptions)
{
    open_object(result);
    printf(", \"outcome\": \"%s\", \"winning_moves\": [%s]", OUTCOMES[result->outcome],
           list_winners(result, ", ").text);
    printf(", \"complete\": %s, \"gcd\": %d", result->complete ? "true" : "false", result->gcd);
    print_or_null("open_count", result->open_count, result->gcd == 1);
    print_or_null("largest_open", result->largest_open, result->largest_open);
    printf(", \"examined_up_to\": %ld", result->coprime_up_to);
    print_moves(result);
    if (result->gcd > 1)
        print_rest(result);
    if (assumptions)
        print_assumptions(assumptions);
    puts("}");
}

void print_estimate_json(const wm_sylver_result *result, double memory, double seconds)
{
    open_object(result);
    if (result->gcd == 1)
        printf(", \"positions\": %.0f, \"memory_bytes\": %.0f, \"seconds\": %.3f}\n",
               result->expected_positions, memory, seconds);
    else
        printf(", \"positions\": null, \"memory_bytes\": %.0f, \"seconds\": null, \"shapes\": "
               "%.0f, \"seconds_to_start\": %.3f, \"least_memory_bytes\": %.0f, "
               "\"work_memory_bytes\": %.0f, \"work_disk_bytes\": %.0f}\n",
               memory, result->expected_positions, seconds,
               cap_for_tables(result->expected_least_memory),
               cap_for_tables(result->expected_memory_with_store), result->expected_store);
}

/* The cause may quote any bytes, so only ASCII is written. */
void print_error_json(uint64_t line, const char *cause)
{
    printf("{\"line\": %" PRIu64 ", \"error\": \"", line);
    for (size_t left = strlen(cause), length; left > 0; cause += length, left -= length) {
        int32_t character;
        length = utf8_decode((const unsigned char *)cause, left, &character);
        if (character < ' ' || character > '~')
            printf("\\u%04X", character < 0x10000 ? (unsigned)character : 0xFFFDU);
        else
            printf(character == '"' || character == '\\' ? "\\%c" : "%c", character);
    }
    puts("\"}");
}
