/* A bounded string built piece by piece. What does not fit is dropped. Start it as {0}. */
#ifndef BASE_TEXT_MESSAGE_H
#define BASE_TEXT_MESSAGE_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__) && !defined(_WIN32)
#define PRINTF_LIKE(position) __attribute__((format(printf, position, (position) + 1)))
#else
#define PRINTF_LIKE(position)
#endif

typedef struct {
    size_t length;
    char text[2048];
} Message;

void message_add(Message *message, const char *format, ...) PRINTF_LIKE(2);
void message_add_list(Message *message, const char *format, va_list arguments);

/* A new message, as printf would write it. */
Message message_of(const char *format, ...) PRINTF_LIKE(1);

/* Adds one character, as an escape such as \t or <U+00A0> if it could not be seen otherwise. */
void message_add_visible(Message *message, int32_t character);

/* A string from outside, such as a file name, with those escapes, so that it is safe to show. */
Message visible(const char *string);

/* Whether the two are equal but for the case of ASCII letters. */
bool same_letters(const char *first, const char *second);

#define MIB (UINT64_C(1) << 20)

/* A number of bytes in a sentence, such as "64 MiB" or "1.4 MiB". */
Message size_in_words(uint64_t bytes);

/* "s" unless `count` is 1. */
const char *plural(uint64_t count);

#endif
