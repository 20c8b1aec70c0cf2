/* The faulty solutions of the card game; see family.h. Each is a memoised search with one fault. */
#include "kit/random.h"
#include "tests/oracle/oracle.h"
#include "tests/stress/family.h"

enum { KEEP, FLIP, RESET, TYPES, MAX_CARDS = 300, MEMO_SLOTS = 1 << 22 };

/* clang-format off */
enum {
    NO_FAULT, NARROW_FIELDS, SHORT_KEY, KEY_LACKS_FIELD, NARROW_COUNT, NARROW_VALUE, SHORT_ROW,
    SMALL_TABLE, WRONG_BASE, WRONG_TYPE, WRONG_PARITY, REAL_VALUE, CAPPED_COUNT, FIXED_ORDER,
    THINKS_LATE, THINKS_EARLY, STALE_PARITY, STALE_COUNT, WRONG_REMOVAL, FEW_TURNS, SIGNED_SHORT
};

static const Template TEMPLATES[] = {
    {"no fault", NO_FAULT, 1, {0}},
    {"a key's fields are narrow, in some order", NARROW_FIELDS, 6,
     {16, 64, 100, 101, 128, 150, 200, 256, 290}},
    {"a key of three 9-bit fields has too few bits", SHORT_KEY, 6, {16, 24, 27}},
    {"a key lacks a count, or the parity", KEY_LACKS_FIELD, 4, {0}},
    {"a count wraps around", NARROW_COUNT, 3, {128, 256}},
    {"a card's number wraps around", NARROW_VALUE, 1, {65536, 1000000}},
    {"a table is short for one type", SHORT_ROW, 3, {100, 101, 151, 256, 299, 300}},
    {"a table has too few entries", SMALL_TABLE, 1, {65536, 1000000, 2000000}},
    {"the end of the game is misjudged", WRONG_BASE, 4, {0}},
    {"one kind of card has another type", WRONG_TYPE, 4, {1, 2}},
    {"a type leaves the wrong parity", WRONG_PARITY, 3, {1, 2}},
    {"the value itself is kept, in too few bits", REAL_VALUE, 1, {32, 64}},
    {"a count is capped, whatever its parity", CAPPED_COUNT, 3, {1, 2, 3, 10, 101, 200}},
    {"it takes the right side, and plays the types in a fixed order", FIXED_ORDER, 6, {0}},
    {"it thinks only when few cards are left", THINKS_LATE, 6, {4, 20, 100, 256}},
    {"it thinks only in the first turns", THINKS_EARLY, 6, {2, 20, 100, 256}},
    {"the parity misses the opponent's cards, or its own", STALE_PARITY, 2, {0}},
    {"a count misses the opponent's cards", STALE_COUNT, 3, {0}},
    {"the opponent's card is found by its number, by 16 bits, or not at all", WRONG_REMOVAL, 3, {0}},
    {"the turns are counted in too few bits", FEW_TURNS, 1, {128, 256, 299}},
    {"the start, or a card, is odd only if it is 1 modulo 2 as a short", SIGNED_SHORT, 2, {0}},
    {0}};

static const int ORDERS[6][TYPES] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
/* clang-format on */

typedef struct {
    char operation;
    int operand;
} Card;

typedef struct {
    int left[TYPES];
    int odd;
} State;

typedef struct {
    int size, turn;
    State state;
    uint64_t value;
    Card cards[MAX_CARDS]; /* a played one has no operation */
} Player;

static Member member;
static uint16_t games; /* so far; a slot of the memo from an earlier game is free */
static struct {
    uint32_t key;
    uint16_t game;
    bool wins;
} memo[MEMO_SLOTS];

static bool has(int fault)
{
    return member.fault == fault;
}

static int true_type(Card card)
{
    return card.operation == '+' ? (card.operand % 2 ? FLIP : KEEP)
           : card.operand % 2    ? KEEP
                                 : RESET;
}

static int type_of(Card card)
{
    if (has(SIGNED_SHORT) && member.variant == 1 && card.operand & 0x8000)
        card.operand = 0;
    const int kind = 2 * (card.operation == '*') + card.operand % 2;
    return (true_type(card) + (has(WRONG_TYPE) && kind == member.variant ? member.value : 0)) %
           TYPES;
}

static State after(State state, int type)
{
    const int effect =
        (type + (has(WRONG_PARITY) && type == member.variant ? member.value : 0)) % TYPES;
    state.left[type]--;
    state.odd = effect == KEEP ? state.odd : effect == FLIP ? !state.odd : 0;
    return state;
}

static uint32_t key_of(State state)
{
    const int *order = ORDERS[has(NARROW_FIELDS) || has(SHORT_KEY) ? member.variant : 0];
    uint32_t key = 0;
    for (int i = 0; i < TYPES; i++)
        key = key * (has(NARROW_FIELDS) ? (uint32_t)member.value : 512) +
              (has(KEY_LACKS_FIELD) && i == member.variant ? 0 : (uint32_t)state.left[order[i]]);
    key = 2 * key + (state.odd && !(has(KEY_LACKS_FIELD) && member.variant == TYPES));
    return has(SHORT_KEY) ? key % (UINT32_C(1) << member.value) : key;
}

static uint32_t slot_of(uint32_t key)
{
    uint32_t slot = key * UINT32_C(2654435761) >> 10;
    while (memo[slot].game == games && memo[slot].key != key)
        slot = (slot + 1) % MEMO_SLOTS;
    return slot;
}

static bool wins(const Player *player, State state)
{
    if (state.left[KEEP] + state.left[FLIP] + state.left[RESET] == 0) {
        const bool right = state.odd == (player->size % 2 == 0);
        return has(WRONG_BASE) ? (bool[]){state.odd, !state.odd, !right, false}[member.variant]
                               : right;
    }
    const uint32_t key = key_of(state);
    if (memo[slot_of(key)].game == games)
        return memo[slot_of(key)].wins;
    bool result = false;
    for (int type = 0; type < TYPES && !result; type++)
        result = state.left[type] > 0 && !wins(player, after(state, type));
    const uint32_t slot = slot_of(key);
    memo[slot].key = key;
    memo[slot].game = games;
    memo[slot].wins = result;
    return result;
}

static bool thinks_won(const Player *player, State state)
{
    if (has(CAPPED_COUNT) && state.left[member.variant] > member.value)
        state.left[member.variant] = member.value;
    return wins(player, state);
}

/* Returns false where the solution would crash. */
static bool begin(Player *player, int start)
{
    int *left = player->state.left;
    games++;
    player->state.odd = start % 2 && !(has(SIGNED_SHORT) && member.variant == 0 && start & 0x8000);
    player->value = (uint64_t)start;
    for (int i = 0; i < player->size; i++) {
        player->cards[i].operand %= has(NARROW_VALUE) ? member.value : INT32_MAX;
        left[type_of(player->cards[i])]++;
    }
    if (has(NARROW_COUNT))
        left[member.variant] %= member.value;
    return !(has(SHORT_ROW) && left[member.variant] >= member.value) &&
           !(has(SMALL_TABLE) && 2 * (left[0] + 1) * (left[1] + 1) * (left[2] + 1) > member.value);
}

static int last_of(const Player *player, int type)
{
    int place = player->size - 1;
    while (place >= 0 && !(player->cards[place].operation && type_of(player->cards[place]) == type))
        place--;
    return place;
}

/* The first type that seems to win, or else the first that is left. The card has no operation where
 * the solution would stop. */
static Card choose(const Player *player)
{
    const bool is_lazy = has(FIXED_ORDER) || has(THINKS_LATE) || has(THINKS_EARLY);
    const bool thinks = !has(FIXED_ORDER) &&
                        !(has(THINKS_LATE) && player->size - player->turn > member.value) &&
                        !(has(THINKS_EARLY) && player->turn >= member.value);
    for (int pass = !thinks; pass < 2 && !(has(FEW_TURNS) && player->turn >= member.value);
         pass++) {
        for (int i = 0; i < TYPES; i++) {
            const int type = ORDERS[is_lazy ? member.variant : 0][i], place = last_of(player, type);
            if (place >= 0 && (pass == 1 || (player->state.left[type] > 0 &&
                                             !thinks_won(player, after(player->state, type)))))
                return player->cards[place];
        }
    }
    return (Card){0};
}

static void note_card(Player *player, Card card, bool is_own)
{
    const bool is_careless = has(WRONG_REMOVAL) && !is_own;
    const int type = type_of(card);
    int place = 0;
    const int bits = is_careless && member.variant == 2 ? 0xFFFF : INT32_MAX;
    while (place < player->size && !(player->cards[place].operation &&
                                     ((player->cards[place].operand ^ card.operand) & bits) == 0 &&
                                     ((is_careless && member.variant == 0) ||
                                      player->cards[place].operation == card.operation)))
        place++;
    place = is_careless && member.variant == 1 ? last_of(player, type) : place;
    if (place >= 0 && place < player->size)
        player->cards[place].operation = 0;
    const State before = player->state;
    if (before.left[type] > 0)
        player->state = after(before, type);
    if (has(STALE_PARITY) && is_own == member.variant)
        player->state.odd = before.odd;
    if (has(STALE_COUNT) && !is_own && type == member.variant)
        player->state.left[type] = before.left[type];
    const uint64_t operand = (uint64_t)card.operand;
    player->value = card.operation == '+' ? player->value + operand : player->value * operand;
    if (has(REAL_VALUE)) /* a value that has overflowed is negative, and its remainder is not 1 */
        player->state.odd = player->value % 2 && !(player->value >> (member.value - 1) & 1);
    player->turn++;
}

static int solve(void)
{
    Player player = {0};
    int start;
    bool is_read = scanf("%d", &player.size) == 1;
    for (int i = 0; i < player.size; i++)
        is_read &= scanf(" %c %d", &player.cards[i].operation, &player.cards[i].operand) == 2;
    if (!is_read || scanf("%d", &start) != 1 || !begin(&player, start))
        return 9;
    bool is_own_turn = thinks_won(&player, player.state);
    puts(is_own_turn ? "me" : "you");
    for (; player.turn < player.size; is_own_turn = !is_own_turn) {
        Card card = is_own_turn ? choose(&player) : (Card){0};
        if (card.operation)
            printf("%c %d\n", card.operation, card.operand);
        else if (is_own_turn || fflush(stdout) != 0 ||
                 scanf(" %c %d", &card.operation, &card.operand) != 2)
            return 9;
        note_card(&player, card, is_own_turn);
    }
    return 0;
}

/* Each count is tiny, or a third of the deck, or any share of the cards that are left to deal. */
static OracleCounts deal(Player *player, Random *random)
{
    int counts[TYPES], room = random_below(random, 2) ? MAX_CARDS - (int)random_below(random, 2)
                                                      : 1 + (int)random_below(random, MAX_CARDS);
    const int *order = ORDERS[random_below(random, 6)];
    const bool has_thirds = random_below(random, 32) == 0;
    for (int i = 0; i < TYPES; i++) {
        const int share = has_thirds
                              ? 90 + (int)random_below(random, 20)
                              : (int)random_below(random, random_below(random, 4) ? 4 : MAX_CARDS);
        counts[order[i]] = i + 1 < TYPES && share < room ? share : room;
        room -= counts[order[i]];
    }
    /* The numbers are the least or the largest, or they are pairs that lie 2^16 apart. */
    const int range = (int)random_below(random, 3),
              first = (int[]){0, 1000000 - 2 * MAX_CARDS, 40000}[range];
    for (int type = 0; type < TYPES; type++) {
        for (int i = 0; i < counts[type]; i++) {
            const char operation =
                type == RESET || (type == KEEP && random_below(random, 2)) ? '*' : '+';
            const bool is_even = type == RESET || (type == KEEP && operation == '+');
            player->cards[player->size++] =
                (Card){operation,
                       first + 1 + is_even +
                           (range == 2 ? i / 2 * 2 + i % 2 * 0x10000 : 2 * (MAX_CARDS - 1 - i))};
        }
    }
    return (OracleCounts){counts[KEEP], counts[FLIP], counts[RESET], random_below(random, 2), true};
}

/* The opponent plays at random, but favours one type. Any card that gives up the win is a mistake.
 */
static bool makes_mistake(Player *player, OracleCounts truth, Random *random)
{
    Player table = *player;
    const bool moves_first = oracle_counts_first_mover_wins(truth);
    if (!begin(player, 2 * (1 + (int)random_below(random, 500000)) - truth.is_odd) ||
        thinks_won(player, player->state) != moves_first)
        return true;
    const int favourite = (int)random_below(random, TYPES + 1);
    for (int left = table.size; left > 0; left--) {
        const bool is_own_turn = truth.is_first_movers_turn == moves_first;
        int place = (int)random_below(random, (uint32_t)left);
        for (int i = 0; i < left && true_type(table.cards[place]) != favourite; i++)
            place = (place + 1) % left;
        const Card card = is_own_turn ? choose(player) : table.cards[place];
        for (place = 0; table.cards[place].operation != card.operation ||
                        table.cards[place].operand != card.operand;)
            if (++place == left)
                return true;
        table.cards[place] = table.cards[left - 1];
        note_card(player, card, is_own_turn);
        const int type = true_type(card);
        truth = (OracleCounts){truth.keeps - (type == KEEP), truth.flips - (type == FLIP),
                               truth.resets - (type == RESET),
                               type != RESET && truth.is_odd != (type == FLIP),
                               !truth.is_first_movers_turn};
        if (oracle_counts_first_mover_wins(truth) != moves_first)
            return true;
    }
    return false;
}

static int prove(void)
{
    enum { GAMES = 2000 };
    Random random = {31};
    for (int game = 0; game < GAMES; game++) {
        Player player = {0};
        const OracleCounts truth = deal(&player, &random);
        if (makes_mistake(&player, truth, &random))
            return printf("%d keeps, %d flips and %d resets, %s\n", truth.keeps, truth.flips,
                          truth.resets, truth.is_odd ? "odd" : "even") < 0;
    }
    return 1;
}

int main(int count, char **words)
{
    member = find_member(TEMPLATES, count > 1 ? strtol(words[1], NULL, 10) : -1);
    return count > 2 ? prove() : solve();
}
