/* Another name for arguments.h. */
#ifndef BASE_CLI_HELP_H
#define BASE_CLI_HELP_H

#include "base/cli/arguments.h"

#endif
