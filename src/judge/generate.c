/* No expression here draws twice from the generator: C leaves their order open. */
#include "judge/generate.h"

#include "game/random.h"

#include <assert.h>
#include <inttypes.h>

enum { MAX_POSITIONS = 4096 };

/* Ascending, so the empty position comes first. */
static uint32_t list_reachable(Format format, wm_number_set *positions)
{
    const wm_number_set step = WM_NUMBER_BIT(WM_NUMBER_MIN);
    uint32_t count = 0;
    for (wm_number_set open = format == FORMAT_POJ ? step : 0; open <= WM_NUMBER_ALL; open += step)
        if (!open_sums(open) && count < MAX_POSITIONS)
            positions[count++] = open;
    return count;
}

static void write_case(FILE *out, Format format, wm_number_set open, Random *shuffle)
{
    int numbers[WM_NUMBER_MAX] = {0};
    uint32_t count = 0;
    for (int number = WM_NUMBER_MIN; number <= WM_NUMBER_MAX; number++) {
        if (open & WM_NUMBER_BIT(number)) {
            const uint32_t place = shuffle ? random_below(shuffle, count + 1) : count;
            numbers[count++] = numbers[place];
            numbers[place] = number;
        }
    }
    fprintf(out, "%" PRIu32 "%c", count, format == FORMAT_POJ ? ' ' : '\n');
    for (uint32_t i = 0; i < count; i++)
        fprintf(out, i ? " %d" : "%d", numbers[i]);
    fputc('\n', out);
}

/* With no generator, writes every position in order. */
static void write_cases(FILE *out, Format format, uint64_t count, Random *random)
{
    wm_number_set positions[MAX_POSITIONS];
    const uint32_t reachable = list_reachable(format, positions);
    assert(reachable > 0);
    if (!random)
        count = reachable;
    if (format == FORMAT_SCENARIO)
        fprintf(out, "%" PRIu64 "\n", count);
    for (uint64_t i = 0; i < count && !ferror(out); i++)
        write_case(out, format, positions[random ? random_below(random, reachable) : i], random);
    if (format == FORMAT_POJ)
        fputs("0\n", out);
}

void generate_cases(FILE *out, Format format, uint64_t count, uint64_t seed)
{
    write_cases(out, format, count, &(Random){seed});
}

void generate_all_cases(FILE *out, Format format)
{
    write_cases(out, format, 0, NULL);
}

/* Two resets already make the answer "you", so a uniformly random deck tests little. */
static uint32_t choose_resets(Random *random, uint32_t size)
{
    static const uint32_t few[] = {0, 0, 1, 1, 1, 2, 3};
    enum { FEW = sizeof few / sizeof few[0] };
    const uint32_t choice = random_below(random, FEW + 1);
    const uint32_t resets = choice < FEW ? few[choice] : 2 + random_below(random, size / 3 + 1);
    return resets < size ? resets : size;
}

void generate_deck(Deck *deck, uint32_t largest_operand, bool repeats, uint64_t seed)
{
    enum { PLUS_ODD, PLUS_EVEN, TIMES_ODD, TIMES_EVEN, KINDS };
    Random random = {seed};
    const uint32_t size = (uint32_t)deck->size, resets = choose_resets(&random, size);

    /* Each kind of card steps through a ring of operands, never all the way round, so no card
     * comes twice. A small ring makes "+ 4" meet "* 4". */
    uint32_t ring = largest_operand / 2, operands[KINDS];
    if (random_below(&random, 2) && size < ring)
        ring = size;
    for (int kind = 0; kind < KINDS; kind++)
        operands[kind] = random_below(&random, ring);

    for (uint32_t i = 0; i < size; i++) {
        const uint32_t kind = i < resets ? TIMES_EVEN : random_below(&random, TIMES_EVEN);
        if (!repeats || random_below(&random, 2))
            operands[kind] += 1 + random_below(&random, ring > size ? ring / size : 1);
        const uint32_t place = random_below(&random, i + 1);
        if (place != i)
            deck->dealt[i] = deck->dealt[place];
        deck->dealt[place] = (Card){.operand = operands[kind] % ring * 2 + 1 + kind % 2,
                                    .operation = kind < TIMES_ODD ? '+' : '*'};
    }
    deck->start = 1 + random_below(&random, ring * 2);
    deck_reset(deck);
}
