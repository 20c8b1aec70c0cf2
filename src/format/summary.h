/* Prints the result of an analysis on stdout. */
#ifndef FORMAT_SUMMARY_H
#define FORMAT_SUMMARY_H

#include <winmove/sylver.h>

void print_summary(const wm_sylver_result *result);
void print_json(const wm_sylver_result *result);

#endif
