/* A mode is another way to run a command, such as --explain for "number". It lives in the folder
 * that does its work, so the command's own folder need not know of it. main.c joins the two. */
#ifndef BASE_CLI_MODES_H
#define BASE_CLI_MODES_H

#include "base/cli/arguments.h"

enum { MAX_MODES = 4 };

typedef struct {
    /* Giving any option that has a help line chooses the mode. A mode with no options is always
     * chosen. */
    Option options[MAX_OPTIONS];
    int (*run)(const Arguments *arguments); /* in place of the command's own */
    bool takes_one_option;                  /* a second one is an error */
} Mode;

typedef struct {
    const Command *command;
    const Mode *modes[MAX_MODES];
} ModalCommand;

/* The command, with its modes' options after its own. */
Command join_modes(const ModalCommand *modal);

/* Runs the chosen mode, or else the command, and returns the exit code. Two modes are an error. */
int run_chosen_mode(const ModalCommand *modal, const Arguments *arguments);

#endif
