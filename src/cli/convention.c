#include "cli/convention.h"

#include "cli/files.h"

#include <string.h>

enum { KATTIS_ACCEPTED = 42, KATTIS_WRONG = 43, TESTLIB_PRESENTATION = 2, TESTLIB_FAILED = 3 };

static const char *const NAMES[] = {"plain", "testlib", "kattis", NULL};

bool read_convention(const Arguments *arguments, Convention *convention)
{
    int choice = CONVENTION_PLAIN;
    const bool known = option_choice(arguments, "--convention", NAMES, &choice);
    *convention = (Convention)choice;
    return known;
}

int failure_code(const Arguments *arguments, Status status)
{
    const char *name = option_value(arguments, "--convention");
    return name && strcmp(name, NAMES[CONVENTION_TESTLIB]) == 0 ? TESTLIB_FAILED : (int)status;
}

int convention_usage_code(const Arguments *arguments)
{
    return failure_code(arguments, STATUS_BAD_INPUT);
}

static void print_verdict(FILE *out, const Verdict *verdict)
{
    static const char *const kinds[] = {"accepted", "wrong answer", "presentation error"};
    fprintf(out, "%s: %s\n", kinds[verdict->kind], verdict->reason.text);
}

int deliver_verdict(const Arguments *arguments, Convention convention, const Verdict *verdict,
                    FILE *out)
{
    print_verdict(out, verdict);
    if (convention == CONVENTION_KATTIS) {
        Message path = {0};
        message_add(&path, "%s/judgemessage.txt", arguments->operands[2]);
        FILE *file = open_output(path.text);
        if (!file)
            return STATUS_FAILURE;
        print_verdict(file, verdict);
        if (close_output(file, path.text) != STATUS_DONE)
            return STATUS_FAILURE;
        return verdict->kind == ACCEPTED ? KATTIS_ACCEPTED : KATTIS_WRONG;
    }
    if (convention == CONVENTION_TESTLIB && verdict->kind == PRESENTATION_ERROR)
        return TESTLIB_PRESENTATION;
    return verdict->kind == ACCEPTED ? STATUS_DONE : STATUS_WRONG;
}
