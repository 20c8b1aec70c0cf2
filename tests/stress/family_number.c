/* The faulty solutions of POJ 1143; see family.h. Each is a memoised search with one fault. */
#include "kit/random.h"
#include "tests/oracle/oracle.h"
#include "tests/stress/family.h"

#include <string.h>

enum { LAST = 20, SETS = 1 << (LAST + 1) };

/* clang-format off */
enum {
    NO_FAULT, KEY_LACKS_BIT, SHORT_KEY, HASHED_KEY, SHORT_TABLE, SKIPS_MOVE, SKIPS_REPLY, FEW_MULTIPLES,
    SHORT_REACH, FEW_SUMMANDS, WRONG_FORBIDDEN, WRONG_BASE, FEW_ANSWERS, SHORT_LINE, NARROW_COUNTER,
    ORDER_MATTERS, STALE_STATE
};

static const Template TEMPLATES[] = {
    {"no fault", NO_FAULT, 1, {0}},
    {"the memo's key lacks a number", KEY_LACKS_BIT, 1,
     {2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20}},
    {"the memo's key has too few bits", SHORT_KEY, 1, {8, 12, 16, 18, 19, 20}},
    {"the memo is a hash table that ignores collisions", HASHED_KEY, 1,
     {997, 4093, 10007, 32749, 65521, 99991, 100003, 199999, 500009, 1000003}},
    {"the memo is too short", SHORT_TABLE, 1, {65536, 524288, 1000000, 1048576, 2000000, 2097148}},
    {"a case never tries one number", SKIPS_MOVE, 1, {2, 3, 5, 7, 11, 13, 15, 16, 17, 18, 19, 20}},
    {"the search never tries one number", SKIPS_REPLY, 1,
     {2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20}},
    {"a move is added only so many times", FEW_MULTIPLES, 1, {1, 2, 3, 4, 5, 6, 7, 8, 9}},
    {"a move forbids no other number above a bound", SHORT_REACH, 1, {10, 14, 16, 17, 18, 19}},
    {"a move is added only to small forbidden numbers", FEW_SUMMANDS, 1, {1, 4, 7, 10, 13, 15, 16, 17}},
    {"1 counts as forbidden, or 0 does not", WRONG_FORBIDDEN, 2, {0}},
    {"a position with that many open numbers is misjudged", WRONG_BASE, 3, {0}},
    {"only so many winning moves are printed", FEW_ANSWERS, 1, {1, 2, 3, 4, 5, 6}},
    {"a case may have only so many numbers", SHORT_LINE, 1, {10, 16, 18}},
    {"the count of cases wraps around", NARROW_COUNTER, 1, {100, 128, 256, 1000, 4096}},
    {"the numbers are taken for sorted", ORDER_MATTERS, 2, {0}},
    {"one number stays open from the case before", STALE_STATE, 1, {2, 11, 19, 20}},
    {0}};
/* clang-format on */

typedef struct {
    int count, numbers[LAST];
} List;

static Member member;
static uint32_t files;      /* so far; an entry of the memo from an earlier file is free */
static uint32_t memo[SETS]; /* twice the file's number, and 1 more for a win */
static uint32_t last_open;
static bool has_crashed;

static bool has(int fault)
{
    return member.fault == fault;
}

static int bound(int fault, int usual)
{
    return has(fault) ? member.value : usual;
}

static uint32_t play(uint32_t open, int move)
{
    uint32_t rest = open & ~(UINT32_C(1) << move);
    for (int forbidden = has(WRONG_FORBIDDEN) && member.variant;
         forbidden <= bound(FEW_SUMMANDS, LAST); forbidden++) {
        if (open >> forbidden & 1 || (forbidden == 1 && !(has(WRONG_FORBIDDEN) && !member.variant)))
            continue;
        for (int times = 1; times <= bound(FEW_MULTIPLES, LAST) &&
                            forbidden + times * move <= bound(SHORT_REACH, LAST);
             times++)
            rest &= ~(UINT32_C(1) << (forbidden + times * move));
    }
    return rest;
}

static bool wins(uint32_t open)
{
    uint32_t key = has(SHORT_KEY) ? open % (UINT32_C(1) << member.value)
                                  : open % (uint32_t)bound(HASHED_KEY, SETS);
    key &= ~(has(KEY_LACKS_BIT) ? UINT32_C(1) << member.value : 0);
    if (memo[key] / 2 == files)
        return memo[key] % 2;
    bool result = false;
    int open_count = 0;
    for (int move = 2; move <= LAST; move++) {
        open_count += (open >> move & 1) != 0;
        result = result ||
                 (open >> move & 1 && move != bound(SKIPS_REPLY, 0) && !wins(play(open, move)));
    }
    result ^= has(WRONG_BASE) && open_count == member.variant;
    memo[key] = 2 * files + result;
    return result;
}

static List answer(const List *given)
{
    uint32_t open = last_open & UINT32_C(1) << bound(STALE_STATE, 0);
    for (int i = 0; i < given->count; i++)
        open |= UINT32_C(1) << given->numbers[i];
    last_open = open;
    has_crashed |=
        given->count > bound(SHORT_LINE, LAST) || open >= (uint32_t)bound(SHORT_TABLE, SETS);
    const bool follows_input = has(ORDER_MATTERS) && member.variant;
    const int count = follows_input        ? given->count
                      : has(ORDER_MATTERS) ? given->numbers[given->count - 1] - 1
                                           : LAST - 1;
    List moves = {0};
    for (int i = 0; i < count && moves.count < bound(FEW_ANSWERS, LAST); i++) {
        const int move = follows_input ? given->numbers[i] : i + 2;
        if (open >> move & 1 && move != bound(SKIPS_MOVE, 0) && !wins(play(open, move)))
            moves.numbers[moves.count++] = move;
    }
    return moves;
}

static int heading(int test)
{
    return test % bound(NARROW_COUNTER, INT32_MAX);
}

static int solve(void)
{
    files = 1;
    List given = {0};
    for (int test = 1; scanf("%d", &given.count) == 1 && given.count > 0; test++) {
        for (int i = 0; i < given.count; i++)
            has_crashed |= scanf("%d", &given.numbers[i]) != 1;
        const List moves = answer(&given);
        if (has_crashed)
            return 9;
        printf("Test Case #%d\n%s", heading(test),
               moves.count ? "The winning moves are:" : "There's no winning move.");
        for (int i = 0; i < moves.count; i++)
            printf(" %d", moves.numbers[i]);
        puts("\n");
    }
    return 0;
}

static bool is_right(uint32_t open, uint32_t winning, Random *random)
{
    List given = {0}, right = {0};
    for (int number = 2; number <= LAST; number++) {
        if (winning >> number & 1)
            right.numbers[right.count++] = number;
        if (open >> number & 1) {
            const uint32_t place = random_below(random, (uint32_t)given.count + 1);
            given.numbers[given.count++] = given.numbers[place];
            given.numbers[place] = number;
        }
    }
    const List moves = answer(&given);
    return !has_crashed && memcmp(&moves, &right, sizeof moves) == 0;
}

/* Each position alone, and then long files of random ones. */
static int prove(void)
{
    enum { MOST_POSITIONS = 4096, LONG_FILES = 20, LONG_FILE = 5000 };
    uint32_t *winning = oracle_number_solve_all(), positions[MOST_POSITIONS] = {0}, count = 0;
    for (uint32_t open = 4; open < SETS; open += 4)
        if (oracle_number_reachable(open))
            positions[count++] = open;
    Random random = {31};
    bool is_wrong = false;
    for (files = 1; count > 0 && files <= count + LONG_FILES && !is_wrong; files++) {
        last_open = 0;
        for (int test = 1; test <= (files <= count ? 1 : LONG_FILE) && !is_wrong; test++) {
            const uint32_t open =
                positions[files <= count ? files - 1 : random_below(&random, count)];
            is_wrong = !is_right(open, winning[open / 4], &random) || heading(test) != test;
            if (is_wrong)
                printf("case %d of a file, with the mask %#x\n", test, (unsigned)open);
        }
    }
    free(winning);
    return !is_wrong;
}

int main(int count, char **words)
{
    member = find_member(TEMPLATES, count > 1 ? strtol(words[1], NULL, 10) : -1);
    return count > 2 ? prove() : solve();
}
