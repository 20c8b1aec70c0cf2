#include "base/text/unicode.h"

#include <string.h>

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
    *character = bytes[0] < 0x80 ? bytes[0] : STRAY_BYTES + bytes[0];
    if (length == 1 || length > available)
        return 1;
    int32_t value = bytes[0] & (0x7F >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return 1;
        value = value << 6 | (bytes[i] & 0x3F);
    }
    if (value < least[length] || value >= STRAY_BYTES || (value >= 0xD800 && value <= 0xDFFF))
        return 1;
    *character = value;
    return length;
}

typedef struct {
    int32_t first, last;
} Range;

/* A list of ranges ends with {0, 0}. */
static const Range *find_range(int32_t character, const Range *ranges)
{
    for (; ranges->first; ranges++)
        if (character >= ranges->first && character <= ranges->last)
            return ranges;
    return NULL;
}

bool unicode_is_invisible(int32_t character)
{
    /* The soft hyphen, the joiners, and the marks that set the direction of text. */
    static const Range ranges[] = {{0xAD, 0xAD},
                                   {0x061C, 0x061C},
                                   {0x200B, 0x200F},
                                   {0x202A, 0x202E},
                                   {0x2060, 0x2069},
                                   {UNICODE_BOM, UNICODE_BOM},
                                   {0, 0}};
    return character >= 0x80 && find_range(character, ranges);
}

bool unicode_is_blank(int32_t character)
{
    if (character < 0x80) /* Ctrl-Z ends a DOS file, and stays inside when files are joined. */
        return character == ' ' || character == '\t' || character == '\v' || character == '\f' ||
               character == CTRL_Z;
    return character == 0xA0 || (character >= 0x2000 && character <= 0x200A) ||
           character == 0x202F || character == 0x205F || character == 0x3000 ||
           unicode_is_invisible(character);
}

bool unicode_is_control(int32_t character)
{
    return character < ' ' || (character >= 0x7F && character < 0xA0) || character == 0x2028 ||
           character == 0x2029;
}

bool unicode_groups_digits(int32_t character)
{
    return character == ',' || character == '\'' || character == 0xA0 || character == 0x2009 ||
           character == 0x2019 || character == 0x202F || character == 0xFF0C;
}

/* The characters of each range stand for those of `ascii` in turn, over and over. */
/* clang-format off */
static const struct {
    const char *ascii;
    Range ranges[24];
} LOOK_ALIKES[] = {
    /* Arabic, Persian, Devanagari, Bengali, Thai, and the five mathematical styles. */
    {"0123456789", {{0x0660, 0x0669}, {0x06F0, 0x06F9}, {0x0966, 0x096F}, {0x09E6, 0x09EF},
                    {0x0E50, 0x0E59}, {0x1D7CE, 0x1D7FF}}},
    {"*", {{0x00D7, 0x00D7}, {0x2217, 0x2217}}}, /* multiplication sign, asterisk operator */
    {"-", {{0x2013, 0x2013}, {0x2212, 0x2212}}}, /* en dash, minus sign */
    {",", {{0x060C, 0x060C}, {0x3001, 0x3001}}}, /* Arabic comma, ideographic comma */
    {"()", {{0x0F3A, 0x0F3D}, {0x169B, 0x169C}, {0x2045, 0x2046}, {0x207D, 0x207E},
            {0x208D, 0x208E}, {0x2308, 0x230B}, {0x2329, 0x232A}, {0x2768, 0x2775},
            {0x27C5, 0x27C6}, {0x27E6, 0x27EF}, {0x2983, 0x2998}, {0x29D8, 0x29DB},
            {0x29FC, 0x29FD}, {0x2E22, 0x2E29}, {0x3008, 0x3011}, {0x3014, 0x301B},
            {0xFE35, 0xFE44}, {0xFE47, 0xFE48}, {0xFE59, 0xFE5E}, {0xFF5F, 0xFF60},
            {0xFF62, 0xFF63}}},
    {"\"", {{0x00AB, 0x00AB}, {0x00B4, 0x00B4}, {0x00BB, 0x00BB}, {0x2018, 0x201F},
            {0x2032, 0x2037}, {0x2039, 0x203A}, {0x275B, 0x2760}, {0x2E42, 0x2E42},
            {0x301D, 0x301F}, {0xFD3E, 0xFD3F}}}};
/* clang-format on */

int32_t unicode_to_ascii(int32_t character)
{
    if (unicode_is_blank(character))
        return ' ';
    if (character < 0x80)
        return character;
    if (character >= '!' + FULL_WIDTH_OFFSET && character <= '~' + FULL_WIDTH_OFFSET)
        return character - FULL_WIDTH_OFFSET;
    for (size_t i = 0; i < sizeof LOOK_ALIKES / sizeof LOOK_ALIKES[0]; i++) {
        const char *ascii = LOOK_ALIKES[i].ascii;
        const Range *range = find_range(character, LOOK_ALIKES[i].ranges);
        if (range)
            return ascii[(size_t)(character - range->first) % strlen(ascii)];
    }
    return character;
}

int unicode_nesting(int32_t character)
{
    const int32_t ascii = unicode_to_ascii(character);
    return (ascii == '(' || ascii == '[' || ascii == '{') -
           (ascii == ')' || ascii == ']' || ascii == '}');
}
