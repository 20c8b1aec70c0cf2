#include "base/text/message.h"

#include "base/text/unicode.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

void message_add_list(Message *message, const char *format, va_list arguments)
{
    const size_t room = sizeof message->text - message->length;
    const int wanted = vsnprintf(message->text + message->length, room, format, arguments);
    if (wanted > 0)
        message->length += (size_t)wanted < room ? (size_t)wanted : room - 1;
}

void message_add(Message *message, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    message_add_list(message, format, arguments);
    va_end(arguments);
}

Message message_of(const char *format, ...)
{
    Message message = {0};
    va_list arguments;
    va_start(arguments, format);
    message_add_list(&message, format, arguments);
    va_end(arguments);
    return message;
}

void message_add_visible(Message *message, int32_t character)
{
    if (character == '\n' || character == '\t') {
        message_add(message, character == '\n' ? "\\n" : "\\t");
    } else if (is_stray_byte(character)) {
        message_add(message, "<0x%02X>", (unsigned)(character - STRAY_BYTES));
    } else if (character != ' ' && (unicode_is_control(character) || unicode_is_blank(character))) {
        message_add(message, "<U+%04X>", (unsigned)character);
    } else {
        unsigned char bytes[UTF8_MAX + 1] = {0};
        utf8_encode(character, bytes);
        message_add(message, "%s", (const char *)bytes);
    }
}

Message visible(const char *string)
{
    Message shown = {0};
    for (size_t left = strlen(string), length; left > 0; string += length, left -= length) {
        int32_t character;
        length = utf8_decode((const unsigned char *)string, left, &character);
        message_add_visible(&shown, character);
    }
    return shown;
}

bool same_letters(const char *first, const char *second)
{
    for (; tolower((unsigned char)*first) == tolower((unsigned char)*second); first++, second++)
        if (!*first)
            return true;
    return false;
}

const char *plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

Message size_in_words(uint64_t bytes)
{
    return message_of("%.*f MiB", bytes % MIB != 0, (double)bytes / (double)MIB);
}
