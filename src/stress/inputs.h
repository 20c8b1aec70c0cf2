/* The tests that --input names: kept failures, and folders of samples. */
#ifndef STRESS_INPUTS_H
#define STRESS_INPUTS_H

#include "kit/paths.h"
#include "kit/test.h"

/* Start it as {0}, and call inputs_free whatever happens. */
typedef struct {
    Paths paths;
    Test *tests;     /* one for each path */
    bool has_stream; /* such as stdin, whose bytes a worker could not read again */
} Inputs;

/* Finds the inputs for this game among the samples of the named files and folders. Returns false
 * when memory runs out. */
bool find_inputs(Inputs *inputs, const Paths *named, GameKind game);

/* Reads the tests, and puts them in the one format that the solution reads. Unless the user names
 * that format, it is POJ's if any input has it. Prints the cause of a failure. */
Status load_inputs(Inputs *inputs, GameKind game, Format named_format);

void inputs_free(Inputs *inputs);

#endif
