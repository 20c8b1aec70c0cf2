/* A command's --help, made from its description. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "cli/arguments.h"

void print_help(const Command *command);

#endif
