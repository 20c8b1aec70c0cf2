#include "text/unicode.h"

enum { CTRL_Z = 0x1A, FULL_WIDTH_OFFSET = 0xFF01 - '!' };

size_t utf8_encode(int32_t character, unsigned char *bytes)
{
    static const unsigned char lead[] = {0, 0x00, 0xC0, 0xE0, 0xF0};
    const size_t length = character < 0x80      ? 1
                          : character < 0x800   ? 2
                          : character < 0x10000 ? 3
                                                : 4;
    for (size_t i = length - 1; i > 0; i--, character >>= 6)
        bytes[i] = (unsigned char)(0x80 | (character & 0x3F));
    bytes[0] = (unsigned char)(lead[length] | character);
    return length;
}

size_t utf8_length(unsigned char lead)
{
    return lead < 0xC2 || lead > 0xF4 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
}

size_t utf8_decode(const unsigned char *bytes, size_t available, int32_t *character)
{
    static const int32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const size_t length = utf8_length(bytes[0]);
    *character = bytes[0];
    if (length == 1 || length > available)
        return 1;
    int32_t value = bytes[0] & (0x7F >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return 1;
        value = value << 6 | (bytes[i] & 0x3F);
    }
    if (value < least[length])
        return 1;
    *character = value;
    return length;
}

bool unicode_is_blank(int32_t character)
{
    if (character < 0x80) /* Ctrl-Z ends a DOS file, and stays inside when files are joined. */
        return character == ' ' || character == '\t' || character == '\v' || character == '\f' ||
               character == CTRL_Z;
    return character == 0xA0 || (character >= 0x2000 && character <= 0x200F) ||
           character == 0x202F || character == 0x205F || character == 0x2060 ||
           character == 0x3000 || character == UNICODE_BOM;
}

bool unicode_is_control(int32_t character)
{
    return character < ' ' || (character >= 0x7F && character < 0xA0);
}

int32_t unicode_to_ascii(int32_t character)
{
    if (unicode_is_blank(character))
        return ' ';
    if (character >= '!' + FULL_WIDTH_OFFSET && character <= '~' + FULL_WIDTH_OFFSET)
        return character - FULL_WIDTH_OFFSET;
    switch (character) {
    case 0xD7:   /* multiplication sign */
    case 0x2217: /* asterisk operator */
        return '*';
    case 0x2013: /* en dash */
    case 0x2212: /* minus sign */
        return '-';
    case 0x3001: /* ideographic comma */
        return ',';
    default:
        return character;
    }
}
