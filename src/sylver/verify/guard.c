#include "sylver/verify/guard.h"

#include <stdio.h>
#include <stdlib.h>

/* Other threads may still be at work, so no exit handler runs. */
void guard_fails(const char *function, const char *condition)
{
    enum { FAILURE_CODE = 3 };
    fprintf(stderr,
            "winmove: error: the checker has a fault of its own, so nothing is checked\n"
            "    %s requires: %s\n",
            function, condition);
    fflush(NULL);
    _Exit(FAILURE_CODE);
}
