/* Another name for generate.h. */
#ifndef KIT_SEED_H
#define KIT_SEED_H

#include "kit/generate.h"

#endif
