#include "base/text/complain.h"

#include <stdio.h>

static Message *diversion; /* one for the process, as stderr is */

void complain(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (diversion) {
        message_add_list(diversion, format, arguments);
    } else {
        fflush(NULL);
        vfprintf(stderr, format, arguments);
    }
    va_end(arguments);
}

Message *complaints_divert(Message *into)
{
    Message *before = diversion;
    diversion = into;
    return before;
}
