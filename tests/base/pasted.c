/* Input as people paste it gives the clean result, an error or a note that quotes what was
 * skipped. Nothing is lost in silence. */
#include "tests/support/suite.h"

#include "base/text/complain.h"
#include "cards/protocol.h"
#include "number/cases.h"
#include "position/reader.h"

#include <inttypes.h>

typedef enum { CASES, POSITIONS, DECK, KINDS } Kind;

static Message notes; /* of the last digest */

/* Writes what was read, or returns false with the error. */
static bool digest(Kind kind, const char *input, Message *result)
{
    Text text;
    text_open(&text, "in", (Source){.memory = input, .size = strlen(input), .wants_notes = true});
    notes = (Message){0};
    complaints_divert(&notes);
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
    if (text.status == STATUS_DONE)
        return true;
    *result = (Message){0};
    message_add(result, "%s", text.report.text);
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
        {"4 7 # win\n{5, 7} // 8 wins\n5 6 #\n4 5 #\twin\n", "4 7;5 7;5 6;4 5;"},
        {"4,#N/A,7", "in:1:3: error: expected a number, found \"#N/A\""},
        {"[\n  [\n    4,\n    107\n  ],\n  [],\n  [\n\t5, # five\n\t8\n  ]\n]\n", "4 107;;5 8;"},
        {"[\n  4,\n  7\n]\n[\n]\n5 7\n", "4 7;5 7;"},
        {"{4, 7\n5, 8}", "in:1:6: error: expected a closing bracket, or a comma"},
        {"[\n4\n7\n]", "in:2:2: error: expected a closing bracket, or a comma"},
        {"[\n4 7,\n5 8\n]", "the separators differ"},
        {"[2,103,\n      5]", "in:1:3: error: this comma"},
        {"{4,\n", "in:1:1: error: this bracket is not closed"},
        {"[[4,7],\n5, 8\n]", "in:2:1: error: numbers stand both inside and outside"},
        {"[[4,7]", "expected a closing bracket"},
    };
    for (size_t i = 0; i < LENGTH(rows); i++) {
        Message result;
        if (digest(POSITIONS, rows[i][0], &result))
            assert_string_equal(result.text, rows[i][1]);
        else
            assert_contains(result.text, rows[i][1]);
    }
}

TEST(a_heading_is_skipped_and_quoted)
{
    static const char *const titles[] = {"BOJ 6329",
                                         "n,a1,a2,a3",
                                         "Exercise 4",
                                         "in1.txt",
                                         "Sample Interaction 1",
                                         "-----",
                                         "=== Test 2 ===",
                                         "Input (1 of 3)",
                                         "POJ 1143 (2024)",
                                         "v1.2 of 2024-01-05 10:30",
                                         "date=2024-01-05",
                                         "Aufgabe 3: Eingabe",
                                         "Пример 2",
                                         "第3组 样例输入 2",
                                         "x_1;x_2",
                                         "Test 2 3rd try",
                                         "name=Sample 1",
                                         "#N/A,7"};
    static const char *const data[KINDS] = {"2 2 5\n", "4 7\n", "1\n+ 2\n3\n"};
    for (size_t i = 0; i < LENGTH(titles) * KINDS; i++) {
        const Kind kind = (Kind)(i % KINDS);
        Message input = {0}, quoted = {0}, clean, titled;
        message_add(&input, "%s\n%s", titles[i / KINDS], data[kind]);
        message_add(&quoted, ": \"%s\"\n", titles[i / KINDS]);
        assert_true(digest(kind, data[kind], &clean));
        assert_string_equal(notes.text, "");
        digest(kind, input.text, &titled);
        assert_string_equal(titled.text, clean.text);
        assert_contains(notes.text, quoted.text);
    }
}

TEST(data_behind_a_label_is_no_heading)
{
    static const char *const lines[] = {"case1: 2 2 5", "n = 3",     "S={5}",
                                        "T:4,7",        "Case 2: 5", "pos (4, 7)",
                                        "- 5 cases",    "#1 x",      "第1组 4 7"};
    for (size_t i = 0; i < LENGTH(lines); i++) {
        Message input = {0}, result;
        message_add(&input, "%s\n4 7\n", lines[i]);
        assert_false(digest(POSITIONS, input.text, &result));
        assert_contains(result.text, "in:1:1: error: ");
    }
}

TEST(a_spreadsheets_error_cell_gets_one_note)
{
    static const char *const rows[] = {"#N/A,7", "#DIV/0!", "#ЗНАЧ!;7", "#####", "#NV\t7"};
    for (size_t i = 0; i < LENGTH(rows) * 2; i++) {
        Message input = {0}, note = {0}, result;
        message_add(&input, "2\n%s\n2,3\n# no data\n#\n", rows[i / 2]);
        message_add(&note, "in:2: note: skipped a line as a comment: \"%s\"\n",
                    visible(rows[i / 2]).text);
        assert_true(digest(i % 2 ? CASES : POSITIONS, input.text, &result));
        assert_string_equal(notes.text, note.text);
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
    if (strchr(tail, '#') && pair->line_end[0] != '\n')
        tail = ""; /* it would comment out the lines that share this one */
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
        accepted[kind] += strcmp(clean.text, pasted.text) == 0;
        /* Data is taken for a title only where words stand between its numbers. */
        const bool is_noted = strstr(notes.text, " and ") != NULL;
        if (strcmp(clean.text, pasted.text) != 0 && !is_noted)
            fail_msg("%s\nis read as %s, and not as %s", pair.pasted.text, pasted.text, clean.text);
    }
    for (int kind = 0; kind < KINDS; kind++)
        assert_true(accepted[kind] > 4000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(positions_are_read_or_refused),
        cmocka_unit_test(a_heading_is_skipped_and_quoted),
        cmocka_unit_test(data_behind_a_label_is_no_heading),
        cmocka_unit_test(a_spreadsheets_error_cell_gets_one_note),
        cmocka_unit_test(a_decorated_file_gives_the_clean_result_or_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
