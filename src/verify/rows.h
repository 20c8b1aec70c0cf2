/* Solves the rows of a part, by trying every move of every shape. */
#ifndef VERIFY_ROWS_H
#define VERIFY_ROWS_H

#include "verify/part.h"

/* The part with those numbers, solved for at least that many rows, or to its end. Returns NULL when
 * the budget runs out. */
const Part *solve_rows(Parts *parts, Budget *budget, const Set *numbers, int64_t rows);

#endif
