/* All of libwinmove. The library never prints, never exits and has no mutable globals, so
 * separate objects may be used from separate threads. */
#ifndef WINMOVE_WINMOVE_H
#define WINMOVE_WINMOVE_H

#include <winmove/cards.h>
#include <winmove/number.h>
#include <winmove/proof.h>
#include <winmove/sylver.h>

#define WM_VERSION "3.0.0"

#endif
