/* A family of faulty solutions: each template with each of its values. Such a program is run as
 *
 *     family            to list the members, a line each
 *     family N          as the solution of member N
 *     family N prove    to look for an input on which an oracle shows it wrong; it exits with 1 if
 * not
 *
 * Member 0 has no fault. The search knows nothing of the suite. */
#ifndef TESTS_STRESS_FAMILY_H
#define TESTS_STRESS_FAMILY_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_VALUES = 24 };

typedef struct {
    const char *name;
    int fault;
    int variants;           /* of the template, such as one for each type of card */
    int values[MAX_VALUES]; /* up to a 0; the first may be 0 itself */
} Template;

typedef struct {
    int fault, variant, value;
} Member;

/* The templates end with one that has no name. A number below 0 lists all members. */
static inline Member find_member(const Template *template, long number)
{
    for (long count = 0; template->name; template ++) {
        for (int variant = 0; variant < template->variants; variant++) {
            for (int i = 0; i == 0 || template->values[i]; i++, count++) {
                if (number < 0)
                    printf("%ld %s (variant %d, value %d)\n", count, template->name, variant,
                           template->values[i]);
                if (count == number)
                    return (Member){template->fault, variant, template->values[i]};
            }
        }
    }
    exit(number < 0 ? 0 : 2);
}

#endif
