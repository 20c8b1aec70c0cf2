#include "kit/content.h"

#include "base/os/os.h"
#include "base/text/unicode.h"
#include "cards/protocol.h"
#include "kit/paths.h"
#include "number/answers.h"

#include <string.h>

enum { START_SIZE = 1 << 13 };

/* The first bytes of a file, which are enough to tell what it is. */
typedef struct {
    size_t size;
    char bytes[START_SIZE + 1]; /* with zeros after them */
} Start;

static Start read_start(const char *path, size_t most)
{
    Start start = {0};
    FILE *file = strcmp(path, "-") != 0 && os_has_content(path) ? os_open(path, "rb") : NULL;
    if (file) {
        start.size = fread(start.bytes, 1, most, file);
        fclose(file);
    }
    return start;
}

static bool has_magic(const Start *start, const char *magic)
{
    return memcmp(start->bytes, magic, strlen(magic)) == 0;
}

/* A count, and then a card's sign. In a game an arrow opens each line, and counts as a space. */
static bool starts_with_deck(Text *text, bool *has_arrows)
{
    if (!text_skip_title(text))
        return false;
    *has_arrows = text_peek(text) == FROM_JUDGE;
    text_use(text, *has_arrows ? NOTATION_NUMBERS : NOTATION_LINES);
    text_skip_blanks(text);
    if (!text_number(text, "a count", &(int64_t){0}))
        return false;
    const int32_t sign = text_skip_lines(text);
    text_advance(text);
    return (sign == '+' || sign == '*' || sign == 'x' || sign == 'X') &&
           (is_digit(text_skip_blanks(text)) || text_peek(text) == '-');
}

static bool starts_with_case(Text *text, Format format)
{
    Cases cases;
    wm_number_set open;
    return cases_open(&cases, text, format, false) && cases_next(&cases, &open);
}

/* A heading, perhaps below a title or a fence. */
static bool starts_with_answer(Text *text, Format format)
{
    for (int line = 0; line < 3 && text_skip_lines(text) != TEXT_END; line++) {
        const char *letter = answer_heading(format);
        for (; *letter && text_peek(text) == *letter; letter++)
            text_advance(text);
        if (!*letter)
            return true;
        text_skip_and_note(text, "a title");
    }
    return false;
}

static bool holds_side(Text *text)
{
    return read_side(text, NO_ARROW, &(bool){false}) && text_skip_lines(text) == TEXT_END;
}

static Text *open_start(Text *text, const Start *start)
{
    text_open(text, "", (Source){.memory = start->bytes, .size = start->size});
    return text;
}

/* One or two numbers are more likely a setting, such as a time limit. The numbers may be in an
 * encoding that we do not read. */
static bool holds_only_numbers(Text *text)
{
    int numbers = 0;
    for (int32_t last = ' ', next; (next = text_peek(text)) != TEXT_END; text_advance(text)) {
        if (!is_digit(next) && !is_stray_byte(next) && !(next < 0x80 && strchr(" \n+*", next)))
            return false;
        numbers += is_digit(next) && !is_digit(last);
        last = next ? next : last; /* strchr has let a zero byte pass */
    }
    return numbers > 2;
}

Content content_of(const char *path)
{
    const Start start = read_start(path, START_SIZE);
    if (start.size == 0)
        return CONTENT_OTHER;

    Text text;
    bool has_arrows;
    if (starts_with_deck(open_start(&text, &start), &has_arrows))
        return has_arrows ? CONTENT_GAME : CONTENT_DECK;
    if (holds_side(open_start(&text, &start)) ||
        starts_with_answer(open_start(&text, &start), FORMAT_POJ) ||
        starts_with_answer(open_start(&text, &start), FORMAT_SCENARIO))
        return CONTENT_ANSWERS;
    if (starts_with_case(open_start(&text, &start), FORMAT_POJ) ||
        starts_with_case(open_start(&text, &start), FORMAT_SCENARIO))
        return CONTENT_CASES;
    if (start.size > 4 && has_magic(&start, "PK\3\4") && has_extension(path, ".zip"))
        return CONTENT_ZIP;
    return holds_only_numbers(open_start(&text, &start)) ? CONTENT_DAMAGED : CONTENT_OTHER;
}

static Form binary_form(const Start *start)
{
    enum { JAVA_VERSION_FIELD = 7, OLDEST_JAVA = 45, MACHINE_FIELD = 18 };
    static const char *const processors[UINT8_MAX + 1] = {
        [3] = "32-bit x86", [40] = "32-bit ARM", [62] = "x86-64", [183] = "ARM64"};
    if (has_magic(start, "\177ELF"))
        return (Form){FORM_COMPILED, "Linux", processors[(uint8_t)start->bytes[MACHINE_FIELD]]};
    if (has_magic(start, "MZ"))
        return (Form){FORM_COMPILED, .system = "Windows"};
    /* A Java class has the magic number of a macOS program for several processors, and then its
     * version where that program has their count. */
    const bool is_fat = has_magic(start, "\xCA\xFE\xBA\xBE");
    if (is_fat && (uint8_t)start->bytes[JAVA_VERSION_FIELD] >= OLDEST_JAVA)
        return (Form){.kind = FORM_JAVA_CLASS};
    if (is_fat || has_magic(start, "\xCF\xFA\xED\xFE"))
        return (Form){FORM_COMPILED, .system = "macOS"};
    return (Form){.kind = FORM_BINARY};
}

Form form_of(const char *path)
{
    enum { HEADER_SIZE = 128, OPENING_SIZE = 1 << 12 };
    static const char *const signs[] = {"#include", "main(", "stdin", "input()", "writeln"};
    const Start start = read_start(path, OPENING_SIZE);
    if (has_magic(&start, "#!"))
        return (Form){.kind = FORM_SCRIPT};
    if (memchr(start.bytes, 0, start.size < HEADER_SIZE ? start.size : HEADER_SIZE))
        return binary_form(&start);
    for (size_t i = 0; i < sizeof signs / sizeof signs[0]; i++)
        if (strstr(start.bytes, signs[i]))
            return (Form){.kind = FORM_SOURCE};
    return (Form){.kind = start.size > 0 ? FORM_TEXT : FORM_EMPTY};
}

bool is_program(const char *path)
{
    const FormKind kind = form_of(path).kind;
    return kind == FORM_SCRIPT || kind == FORM_COMPILED;
}

bool is_spare_copy(const char *path)
{
    return (*path && path[strlen(path) - 1] == '~') || has_extension(path, ".bak") ||
           has_extension(path, ".orig") || has_extension(path, ".download");
}
