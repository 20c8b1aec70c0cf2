/* The commands, and the options and names that several of them share. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/arguments.h"
#include "os/status.h"

extern const Command NUMBER_COMMAND, CARDS_COMMAND, BUNDLE_COMMAND, TEST_COMMAND, GEN_COMMAND,
    CHECK_COMMAND, REFEREE_COMMAND, ANALYZE_COMMAND, PLAY_COMMAND;

#define FORMAT_OPTION                                                                              \
    {                                                                                              \
        "--format", "NAME", "poj or scenario (default: tell from the input)"                       \
    }

enum { GAME_NUMBER, GAME_CARDS };
#define GAME_NAMES ((const char *const[]){"number", "cards", NULL})

#endif
