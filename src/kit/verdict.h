/* What a judge thinks of someone's solution. */
#ifndef KIT_VERDICT_H
#define KIT_VERDICT_H

#include "base/text/message.h"

typedef enum { ACCEPTED, WRONG_ANSWER, PRESENTATION_ERROR } VerdictKind;

typedef struct {
    VerdictKind kind;
    Message reason;
} Verdict;

#endif
