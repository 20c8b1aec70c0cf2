/* Slow solvers written from the rules alone. They share no code with src/. */
#ifndef TESTS_ORACLE_H
#define TESTS_ORACLE_H

#include <stdbool.h>
#include <stdint.h>

/* The Number Game. Bit k of a set stands for k, from 2 to 20. */
uint32_t oracle_number_play(uint32_t open, int move);
bool oracle_number_reachable(uint32_t open);

/* The winning moves of every set, indexed by set / 4. The caller frees it. */
uint32_t *oracle_number_solve_all(void);

/* Sylver Coinage, for positions with nothing open from ORACLE_LIMIT on. */
enum { ORACLE_LIMIT = 4096 };

typedef struct {
    int size; /* nothing is open from here on */
    bool open[ORACLE_LIMIT];
} OraclePosition;

typedef struct OracleMemo OracleMemo;

OraclePosition oracle_sylver_position(const long *chosen, int count);
void oracle_sylver_play(const OraclePosition *position, int move, OraclePosition *after);

/* Start with a memo of NULL. */
bool oracle_sylver_move_wins(OracleMemo **memo, const OraclePosition *position, int move);
void oracle_sylver_forget(OracleMemo *memo);

/* Sylver Coinage with gcd 2, for players who choose nothing above ORACLE_BOUND while the gcd is 2.
 * Bit k of `open` says that 2k is open. */
enum { ORACLE_HALVES = 12, ORACLE_BOUND = 61 };

/* Start it as all zero. */
typedef struct {
    OracleMemo *finite;
    bool solved[1 << ORACLE_HALVES], won[1 << ORACLE_HALVES];
} OracleEndless;

bool oracle_endless_move_wins(OracleEndless *oracle, uint32_t open, int move);

/* The card game, with real arithmetic: keep the values small. */
enum { ORACLE_MAX_CARDS = 8 };

typedef struct {
    int count;
    char operations[ORACLE_MAX_CARDS];
    int64_t operands[ORACLE_MAX_CARDS];
} OracleDeck;

int64_t oracle_cards_apply(const OracleDeck *deck, int card, int64_t value);

/* Bit i of `used` is set once card i has been played. */
bool oracle_cards_first_mover_wins(const OracleDeck *deck, unsigned used, int64_t value);

/* The same game on the counts of the cards that keep the parity, flip it and make it even. There
 * may be 300 in all. */
typedef struct {
    int keeps, flips, resets;
    bool is_odd, is_first_movers_turn;
} OracleCounts;

bool oracle_counts_first_mover_wins(OracleCounts state);

#endif
