/* No expression here draws twice from the generator: C leaves their order open. */
#include "kit/generate.h"

#include "base/os/os.h"
#include "base/text/complain.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

bool option_seed(const Arguments *arguments, uint64_t *seed)
{
    const char *word = option_value(arguments, "--seed");
    if (!word || strcmp(word, "random") != 0)
        return option_number(arguments, "--seed", 0, UINT64_MAX, seed);
    *seed = random_below(&(Random){os_entropy()}, 1000000000);
    complain("winmove: note: using --seed %" PRIu64 "\n", *seed);
    return true;
}

void list_positions(Positions *positions, Format format)
{
    const wm_number_set step = WM_NUMBER_BIT(WM_NUMBER_MIN);
    positions->count = 0;
    for (wm_number_set open = format == FORMAT_POJ ? step : 0; open <= WM_NUMBER_ALL; open += step)
        if (!open_sums(open) && positions->count < MAX_POSITIONS)
            positions->open[positions->count++] = open;
}

Listing list_case(wm_number_set open, Random *shuffle)
{
    Listing listing = {0};
    for (uint8_t number = WM_NUMBER_MIN; number <= WM_NUMBER_MAX; number++) {
        if (open & WM_NUMBER_BIT(number)) {
            const uint32_t place =
                shuffle ? random_below(shuffle, listing.count + 1U) : listing.count;
            listing.numbers[listing.count++] = listing.numbers[place];
            listing.numbers[place] = number;
        }
    }
    return listing;
}

wm_number_set listed_numbers(const Listing *listing)
{
    wm_number_set open = 0;
    for (int i = 0; i < listing->count; i++)
        open |= WM_NUMBER_BIT(listing->numbers[i]);
    return open;
}

int least_in(wm_number_set set)
{
    int number = WM_NUMBER_MIN;
    while (!(set & WM_NUMBER_BIT(number)))
        number++;
    return number;
}

Listing generate_case(const Positions *positions, Random *random)
{
    assert(positions->count > 0);
    const wm_number_set open = positions->open[random_below(random, positions->count)];
    return list_case(open, random);
}

void write_cases_opening(Buffer *out, Format format, uint64_t count)
{
    if (format == FORMAT_SCENARIO)
        buffer_add_number(out, count, '\n');
}

void write_case(Buffer *out, Format format, const Listing *listing)
{
    buffer_add_number(out, listing->count, format == FORMAT_POJ ? ' ' : '\n');
    for (int i = 0; i < listing->count; i++)
        buffer_add_number(out, listing->numbers[i], i + 1 < listing->count ? ' ' : '\n');
    if (listing->count == 0)
        buffer_add_string(out, "\n");
}

void write_cases_closing(Buffer *out, Format format)
{
    if (format == FORMAT_POJ)
        buffer_add_string(out, "0\n");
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
        deck->dealt[place] = card_of_kind((int)kind, operands[kind] % ring);
    }
    deck->start = 1 + random_below(&random, ring * 2);
    deck_reset(deck);
}
