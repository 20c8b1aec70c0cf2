#include "kit/convention.h"

#include "base/cli/arguments.h"
#include "base/cli/files.h"
#include "base/text/complain.h"
#include "base/text/unicode.h"

#include <limits.h>
#include <string.h>

enum { KATTIS_ACCEPTED = 42, KATTIS_WRONG = 43, TESTLIB_FAILED = 3 };

/* Places among the operands of a checker or an interactor. */
enum { KATTIS_FEEDBACK = 2, KATTIS_FLAGS = 3, TESTLIB_REPORT = 3, TESTLIB_APPES = 4 };

static const char *const NAMES[] = {"plain", "testlib", "kattis", NULL};

/* Our name for each verdict, and testlib's words for it on stderr and in XML. The index is also
 * testlib's exit code. */
static const struct {
    const char *name, *opening, *outcome;
} VERDICTS[] = {
    [ACCEPTED] = {"accepted", "ok ", "accepted"},
    [WRONG_ANSWER] = {"wrong answer", "wrong answer ", "wrong-answer"},
    [PRESENTATION_ERROR] = {"presentation error", "wrong output format ", "presentation-error"},
    [TESTLIB_FAILED] = {NULL, "FAIL ", "fail"}};

Convention convention_of(const Arguments *arguments)
{
    const char *name = option_value(arguments, "--convention");
    for (Convention convention = CONVENTION_PLAIN; name && NAMES[convention]; convention++)
        if (strcmp(name, NAMES[convention]) == 0)
            return convention;
    return CONVENTION_PLAIN;
}

static bool is_validator(const Arguments *arguments)
{
    return option_value(arguments, "--strict");
}

static bool wants_xml(const Arguments *arguments)
{
    const char *last =
        arguments->operand_count == TESTLIB_APPES + 1 ? arguments->operands[TESTLIB_APPES] : "";
    return strcmp(last, "-appes") == 0 || strcmp(last, "-APPES") == 0;
}

/* A tool adds flags of its own after its operands, and those are no mistake. */
static bool require_known_words(const Arguments *arguments)
{
    const Convention convention = convention_of(arguments);
    const bool is_the_tools =
        convention == CONVENTION_KATTIS
            ? is_validator(arguments) || arguments->first_unknown >= KATTIS_FLAGS
            : convention == CONVENTION_TESTLIB && arguments->first_unknown == TESTLIB_APPES &&
                  wants_xml(arguments);
    int known;
    return ((is_the_tools && !arguments->fault.length) || require_valid_options(arguments)) &&
           option_choice(arguments, "--convention", NAMES, &known);
}

/* Only ASCII is written. What XML does not allow even as a number becomes the replacement
 * character. */
static Message xml_character(int32_t character)
{
    static const char *const ENTITIES[0x80] = {
        ['<'] = "&lt;", ['>'] = "&gt;", ['&'] = "&amp;", ['"'] = "&quot;"};
    const bool is_plain = character == '\n' || (character >= ' ' && character <= '~');
    const bool is_allowed =
        character >= ' ' && character != 0xFFFE && character != 0xFFFF && !is_stray_byte(character);
    if (!is_plain)
        return message_of("&#x%X;", is_allowed ? (unsigned)character : 0xFFFDU);
    return ENTITIES[character] ? message_of("%s", ENTITIES[character])
                               : message_of("%c", character);
}

/* The message may quote any bytes, or end in mid-character. */
static void write_xml(Buffer *xml, int code, const char *message)
{
    buffer_add_string(xml, "<?xml version=\"1.0\" encoding=\"UTF-8\"?><result outcome = \"");
    buffer_add_string(xml, VERDICTS[code].outcome);
    buffer_add_string(xml, "\">");
    for (size_t left = strlen(message), length; left > 0; message += length, left -= length) {
        int32_t character;
        length = utf8_decode((const unsigned char *)message, left, &character);
        buffer_add_string(xml, xml_character(character).text);
    }
    buffer_add_string(xml, "</result>\n");
}

/* A judge reuses the names that it gives, and has no way to say --force. */
static OutputRules judges_rules(const Arguments *arguments, size_t input_count)
{
    return (OutputRules){true, arguments->operands, input_count};
}

static bool write_testlib_report(const Arguments *arguments, int code, const char *message)
{
    if (arguments->operand_count <= TESTLIB_REPORT || is_validator(arguments) ||
        (arguments->first_unknown >= 0 && arguments->first_unknown <= TESTLIB_REPORT))
        return true;
    Buffer report = {0};
    if (wants_xml(arguments))
        write_xml(&report, code, message);
    else
        buffer_add_string(&report, message);
    const Status status = output_save(arguments->operands[TESTLIB_REPORT],
                                      judges_rules(arguments, TESTLIB_REPORT), &report);
    buffer_free(&report);
    return status == STATUS_DONE;
}

/* testlib reads the verdict from the start of stderr, so complaints are held until it is known. */
static void release_complaints(const char *verdict)
{
    const Message *held = complaints_divert(NULL);
    complain("%s%s", verdict, held->text);
}

int run_for_judge(const ModalCommand *modal, const Arguments *arguments)
{
    Message held = {0};
    complaints_divert(convention_of(arguments) == CONVENTION_TESTLIB ? &held : NULL);
    int code =
        require_known_words(arguments) ? run_chosen_mode(modal, arguments) : STATUS_BAD_INPUT;
    code = close_stdout() == STATUS_DONE ? code : STATUS_FAILURE;

    /* Complaints that are still held mean testlib, and no verdict. */
    if (!complaints_divert(NULL))
        return code;
    complain("%s%s", code == STATUS_DONE ? "" : VERDICTS[TESTLIB_FAILED].opening, held.text);
    if (code != STATUS_DONE)
        write_testlib_report(arguments, TESTLIB_FAILED, held.text);
    return code == STATUS_DONE ? code : TESTLIB_FAILED;
}

bool require_judge_operands(const Arguments *arguments, int plain_least, int plain_most)
{
    switch (convention_of(arguments)) {
    case CONVENTION_TESTLIB:
        return require_operands(arguments, 2, TESTLIB_APPES + wants_xml(arguments));
    case CONVENTION_KATTIS:
        return require_operands(arguments, KATTIS_FLAGS, INT_MAX);
    default:
        return require_operands(arguments, plain_least, plain_most);
    }
}

bool has_kattis_flag(const Arguments *arguments, const char *flag)
{
    for (int i = KATTIS_FLAGS; i < arguments->operand_count; i++)
        if (strcmp(arguments->operands[i], flag) == 0)
            return true;
    return false;
}

static int tell_testlib(const Arguments *arguments, const Verdict *verdict)
{
    if (!write_testlib_report(arguments, (int)verdict->kind, verdict->reason.text))
        return STATUS_FAILURE;
    release_complaints(
        message_of("%s%s\n", VERDICTS[verdict->kind].opening, verdict->reason.text).text);
    return (int)verdict->kind;
}

Message verdict_line(const Verdict *verdict)
{
    return message_of("%s: %s\n", VERDICTS[verdict->kind].name, verdict->reason.text);
}

static int tell_kattis(const Arguments *arguments, const Verdict *verdict)
{
    Message line = verdict_line(verdict);
    fputs(line.text, stderr);
    const Message path = message_of("%s/judgemessage.txt", arguments->operands[KATTIS_FEEDBACK]);
    if (output_save(path.text, judges_rules(arguments, KATTIS_FEEDBACK),
                    &(Buffer){line.text, .size = line.length}) != STATUS_DONE)
        return STATUS_FAILURE;
    return verdict->kind == ACCEPTED ? KATTIS_ACCEPTED : KATTIS_WRONG;
}

int deliver_verdict(const Arguments *arguments, const Verdict *verdict, FILE *out)
{
    switch (convention_of(arguments)) {
    case CONVENTION_TESTLIB:
        return tell_testlib(arguments, verdict);
    case CONVENTION_KATTIS:
        return tell_kattis(arguments, verdict);
    default:
        fputs(verdict_line(verdict).text, out);
        return verdict->kind == ACCEPTED ? STATUS_DONE : STATUS_WRONG;
    }
}

int deliver_validity(const Arguments *arguments, Status status)
{
    const Convention convention = convention_of(arguments);
    if (status == STATUS_DONE && convention == CONVENTION_TESTLIB)
        release_complaints("ok the input is valid\n");
    if (convention == CONVENTION_KATTIS && status != STATUS_FAILURE)
        return status == STATUS_DONE ? KATTIS_ACCEPTED : KATTIS_WRONG;
    return (int)status;
}
