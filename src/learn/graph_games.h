/* Another name for graph.h. */
#ifndef LEARN_GRAPH_GAMES_H
#define LEARN_GRAPH_GAMES_H

#include "learn/graph.h"

#endif
