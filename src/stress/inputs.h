/* The tests that --input names: kept failures, and folders of samples. */
#ifndef STRESS_INPUTS_H
#define STRESS_INPUTS_H

#include "kit/paths.h"
#include "kit/test.h"

/* Adds the inputs for this game among the samples of those files and folders. Returns false when
 * memory runs out. */
bool find_inputs(Paths *inputs, const char *const *operands, size_t count, GameKind game);

/* Whether a worker would get the same bytes as we do. */
bool can_be_read_again(const char *path);

/* Set the test's game first. Cases keep the format of their file. Prints the cause of a failure.
 * Call test_free either way. */
Status load_input(const char *path, Format solutions_format, Test *test);

/* Puts cases in the format that the solution reads. */
void convert_input(Test *test, Format format);

#endif
