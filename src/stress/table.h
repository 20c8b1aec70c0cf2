/* A class's results, for a person and for a spreadsheet. */
#ifndef STRESS_TABLE_H
#define STRESS_TABLE_H

#include "stress/roster.h"

void print_table_heading(const Roster *roster);
void print_table_row(const Roster *roster, const Entrant *entrant);

/* The caller frees it. */
Buffer csv_text(const Roster *roster);

#endif
