/* The commands, and the options that several of them share. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/values.h"
#include "judge/test.h"
#include "os/status.h"

extern const Command NUMBER_COMMAND, CARDS_COMMAND, BUNDLE_COMMAND, TEST_COMMAND, GEN_COMMAND,
    CHECK_COMMAND, REFEREE_COMMAND, ANALYZE_COMMAND, VERIFY_COMMAND, PLAY_COMMAND;

#define FORMAT_OPTION                                                                              \
    {                                                                                              \
        "--format", "NAME", "poj or scenario (default: tell from the input)"                       \
    }

#define OUTPUT_OPTION                                                                              \
    {                                                                                              \
        "-o", "FILE", "write to this file, and not to stdout"                                      \
    }

#endif
