/* Input as people paste it gives the clean result or an error, and never a third thing. */
#include "unit/suite.h"

#include "format/cases.h"
#include "format/position_line.h"
#include "format/protocol.h"

#include <inttypes.h>

typedef enum { CASES, POSITIONS, DECK, KINDS } Kind;

/* Writes what was read, or returns false with the error. */
static bool digest(Kind kind, const char *input, Message *result)
{
    Text text;
    text_open(&text, "in", (Source){.memory = input, .size = strlen(input)});
    *result = (Message){0};
    Cases cases;
    Deck deck = {0};
    Chosen chosen;
    PositionReader reader = {.text = &text};
    if (kind == CASES && cases_open(&cases, &text, FORMAT_DETECT, false))
        for (wm_number_set open; cases_next(&cases, &open);)
            message_add(result, "%d:%lx;", (int)cases.format, open);
    while (kind == POSITIONS && read_position(&reader, &chosen)) {
        for (size_t i = 0; i < chosen.count; i++)
            message_add(result, i ? " %ld" : "%ld", chosen.numbers[i]);
        message_add(result, ";");
    }
    if (kind == DECK && read_lone_deck(&text, &deck))
        for (size_t i = 0; i < deck.size + 2; i++)
            message_add(result, "%s;", deck_line(&deck, i).text);
    deck_free(&deck);
    if (text_status(&text) == STATUS_DONE)
        return true;
    *result = (Message){0};
    message_add(result, "%s", text_report(&text));
    return false;
}

TEST(positions_are_read_or_refused)
{
    static const char *const rows[][2] = {
        {"⟨4, 7⟩\n5 7\n", "4 7;5 7;"},
        {"{4,7};{5,8}", "4 7;5 8;"},
        {"[[4,7],[5,7]]", "4 7;5 7;"},
        {"[\n  [4, 7],\n  [5]\n]\n", "4 7;5;"},
        {"$\\{4, 7\\}$\n「５，７」\n«٥ ٨»\n", "4 7;5 7;5 8;"},
        {"{}\n4 7\n{ }\n", ";4 7;;"},
        {"Sample Input 2\n# note\n16,21,156\n\"4\",\"7\"\n4, 7 9\n4;7;\n",
         "16 21 156;4 7;4 7 9;4 7;"},
        {"5 2,003", "in:1:4: error: this comma may be a thousands separator"},
        {"5,2,003", "in:1:4: error: this comma"},
        {"5, 2,103", "in:1:5: error: this comma"},
        {"2,103 5", "in:1:2: error: this comma"},
        {"5 2'103", "in:1:4: error: this apostrophe"},
        {"5 2\u202F103", "in:1:4: error: this space"},
        {"5 2 003", "in:1:5: error: is this the end of the number before it?"},
        {"5 2\u200B3", "in:1:4: error: an invisible character, U+200B"},
        {"4,7 5,8", "in:1:6: error: the separators differ"},
        {"4 7; 5", "in:1:4: error: the separators differ"},
        {"\"4,7\",\"5\"", "in:1:5: error: the separators differ"},
        {"{4,7} 13", "in:1:7: error: numbers stand both inside and outside"},
        {"3) 4 7", "in:1:2: error: this bracket closes nothing"},
        {"{4,\n7}", "in:1:1: error: this bracket is not closed"},
        {"[\n4\n7\n]", "in:2:1: error: these numbers are inside a bracket"},
        {"[[4,7]", "expected a closing bracket"},
        {"position 5\n4 7\n", "in:1:1: error: expected a number"},
        {"∅\n4 7\n", "in:1:1: error: expected a number"},
    };
    for (size_t i = 0; i < LENGTH(rows); i++) {
        Message result;
        if (digest(POSITIONS, rows[i][0], &result))
            assert_string_equal(result.text, rows[i][1]);
        else
            assert_contains(result.text, rows[i][1]);
    }
}

#define PICK(random, array) (array)[random_below(random, LENGTH(array))]

/* A clean file, and the same with one set of habits and some stray marks. */
typedef struct {
    Random random;
    Message clean, pasted;
    const char *separator;
    const char *const *brackets;
    const char *line_end;
    bool groups_thousands;
} Pair;

static void add_line(Pair *pair, const char *operation, const long *numbers, size_t count)
{
    static const char *const labels[] = {"case1: ", "Case 2: ",  "n = ", "#1 ",    "3) ", "2. ",
                                         "- ",      "position ", "T:",   "第1组 ", "> "};
    static const char *const tails[] = {".", " ...", "!", " # 7", " (x2)", ",", ";"};
    static const char *const asides[] = {"# 4 7\n", "// 2 2 5\n", "\n", "```\n"};
    Random *random = &pair->random;
    const bool starts_line =
        pair->pasted.length == 0 || pair->pasted.text[pair->pasted.length - 1] == '\n';
    if (starts_line && random_below(random, 8) == 0)
        message_add(&pair->pasted, "%s", PICK(random, asides));
    if (random_below(random, 16) == 0)
        message_add(&pair->pasted, "%s", PICK(random, labels));
    message_add(&pair->pasted, "%s%s", pair->brackets[0], operation);
    message_add(&pair->clean, "%s", operation);
    for (size_t i = 0; i < count; i++) {
        message_add(&pair->clean, i ? " %ld" : "%ld", numbers[i]);
        message_add(&pair->pasted, "%s", i ? pair->separator : "");
        if (pair->groups_thousands && numbers[i] >= 1000)
            message_add(&pair->pasted, "%ld,%03ld", numbers[i] / 1000, numbers[i] % 1000);
        else
            message_add(&pair->pasted, "%ld", numbers[i]);
    }
    const char *tail = random_below(random, 16) == 0 ? PICK(random, tails) : "";
    message_add(&pair->pasted, "%s%s%s", pair->brackets[1], tail, pair->line_end);
    message_add(&pair->clean, "\n");
}

static void add_data(Pair *pair, Kind kind)
{
    Random *random = &pair->random;
    const long lines = 2 + (long)random_below(random, 3);
    if (kind == DECK)
        add_line(pair, "", &lines, 1);
    for (long line = 0; line < lines; line++) {
        long numbers[5] = {2 + (long)random_below(random, 3)};
        for (long i = 1; i <= numbers[0]; i++)
            numbers[i] = kind == CASES ? 4 * i + (long)random_below(random, 4)
                                       : 2 + (long)random_below(random, 3000);
        if (kind == DECK)
            add_line(pair, line % 2 ? "+ " : "* ", numbers + 1, 1);
        else
            add_line(pair, "", numbers, (size_t)numbers[0] + 1);
    }
    if (kind == DECK)
        add_line(pair, "", &(long){1 + (long)random_below(random, 3000)}, 1);
}

TEST(a_decorated_file_gives_the_clean_result_or_an_error)
{
    static const char *const brackets[][2] = {
        {"", ""},   {"", ""},         {"`", "`"},   {"\"", "\""},        {"“", "”"},   {"'", "'"},
        {"{", "}"}, {"[", "]"},       {"(", ")"},   {"⟨", "⟩"},          {"【", "】"}, {"（", "）"},
        {"«", "»"}, {"$\\{", "\\}$"}, {"**", "**"}, {"\u200E", "\u202C"}};
    static const char *const separators[] = {" ", ", ", ",", ";", "\t", "\u00A0", "、", " and "};
    static const char *const titles[] = {"",          "",          "Sample Input\n", "样例输入 1\n",
                                         "```text\n", "## Input\n"};
    Pair pair = {.random = {10}};
    int accepted[KINDS] = {0};
    for (int round = 0; round < 30000; round++) {
        const Kind kind = (Kind)(round % KINDS);
        pair.clean.length = pair.pasted.length = 0;
        pair.brackets = PICK(&pair.random, brackets);
        pair.separator = PICK(&pair.random, separators);
        /* With bare commas between numbers, "2,103" is a clean list of two. */
        pair.groups_thousands =
            random_below(&pair.random, 4) == 0 && strcmp(pair.separator, ",") != 0;
        /* Lines may share one, where something still tells them apart. */
        const bool one_line =
            random_below(&pair.random, 4) == 0 && (unsigned char)pair.brackets[0][0] != 0xE2;
        pair.line_end = !one_line ? "\n" : strcmp(pair.separator, ";") == 0 ? ", " : "; ";
        message_add(&pair.pasted, "%s", PICK(&pair.random, titles));
        add_data(&pair, kind);

        Message clean, pasted;
        assert_true(digest(kind, pair.clean.text, &clean));
        if (!digest(kind, pair.pasted.text, &pasted))
            continue;
        accepted[kind]++;
        if (strcmp(clean.text, pasted.text) != 0)
            fail_msg("%s\nis read as %s, and not as %s", pair.pasted.text, pasted.text, clean.text);
    }
    for (int kind = 0; kind < KINDS; kind++)
        assert_true(accepted[kind] > 4000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(positions_are_read_or_refused),
        cmocka_unit_test(a_decorated_file_gives_the_clean_result_or_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
