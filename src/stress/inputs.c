#include "stress/inputs.h"

#include "base/os/os.h"
#include "base/text/complain.h"
#include "cards/protocol.h"
#include "kit/samples.h"

#include <stdlib.h>
#include <string.h>

/* A file whose name promises an input and that holds none is taken too, so that loading it says
 * what is wrong. So is a file that stands alone on the command line, whatever it holds. */
static bool is_wanted(const SampleFile *file, GameKind game, bool stands_alone)
{
    const char *skipped = NULL;
    Message fault = {0};
    if (file->role == ROLE_ZIP)
        skipped = ZIP_ADVICE;
    else if (stands_alone || file->role == ROLE_MISSING || strcmp(file->path, "-") == 0)
        return true;
    else if (file->content == (game == GAME_CARDS ? CONTENT_CASES : CONTENT_DECK) &&
             file->role == ROLE_INPUT)
        skipped = "it is for the other game";
    else if (file->role == ROLE_ANSWER)
        add_pairing_fault(&fault, file);
    if (skipped || fault.length)
        complain("%s: note: skipped: %s\n", visible(file->path).text,
                 skipped ? skipped : fault.text);
    const bool is_only_game = file->role == ROLE_GAME && !(file->input && file->input->is_asked);
    return !skipped && (file->role == ROLE_INPUT || (is_only_game && game == GAME_CARDS));
}

bool find_inputs(Inputs *inputs, const Paths *named, GameKind game)
{
    Samples samples;
    const size_t count = paths_count(named);
    const bool fits = find_samples(&samples, (const char *const *)paths_array(named), count);
    for (const SampleFile *file = samples.files; file < samples.files + samples.count; file++) {
        if (!file->is_asked || !is_wanted(file, game, file->is_named && count == 1))
            continue;
        paths_add(&inputs->paths, file->path);
        inputs->has_stream |= strcmp(file->path, "-") == 0 || os_is_pipe(file->path) ||
                              os_is_standard_stream(file->path);
    }
    samples_free(&samples);
    inputs->tests = calloc(paths_count(&inputs->paths) + 1, sizeof(Test));
    return fits && inputs->tests && !named->pointers.failed && !inputs->paths.pointers.failed;
}

/* A file may have either format, whichever the solution reads. Where its start leaves that in
 * doubt, the solution's format decides. */
static bool open_cases(Cases *cases, Text *text, Format solutions_format)
{
    const Place start = text->at;
    if (cases_open(cases, text, FORMAT_DETECT, false))
        return cases_require_data(cases);
    return solutions_format != FORMAT_DETECT && text_rewind(text, start) &&
           cases_open(cases, text, solutions_format, false);
}

/* Cases keep the format of their file. */
static Status load_input(const char *path, Format solutions_format, Test *test)
{
    Text text;
    Deck deck = {0};
    Cases cases;
    const bool opened = text_open_file(&text, path);
    if (opened && test->game == GAME_CARDS) {
        const bool is_game =
            has_extension(path, ".interaction") || content_of(path) == CONTENT_GAME;
        if (is_game ? read_deck(&text, FROM_JUDGE, &deck) : read_lone_deck(&text, &deck))
            test_add_deck(test, &deck);
    } else if (opened && open_cases(&cases, &text, solutions_format)) {
        test->format = cases.format;
        for (wm_number_set open; cases_next(&cases, &open);)
            test_add_case(test, cases.listing);
    }
    if (test->items.failed)
        text_fail_resource(&text, "out of memory");
    deck_free(&deck);
    return text_close_and_complain(&text);
}

/* POJ's format cannot hold the empty position. */
static void convert_input(Test *test, Format format)
{
    test->format = format;
    if (test->game == GAME_CARDS || format != FORMAT_POJ)
        return;
    size_t kept = 0;
    for (size_t i = 0; i < test_size(test); i++)
        if (test_items(test)[i].listing.count > 0)
            test_items(test)[kept++] = test_items(test)[i];
    test->items.size = kept * sizeof(Item);
}

Status load_inputs(Inputs *inputs, GameKind game, Format named_format)
{
    const size_t count = paths_count(&inputs->paths);
    Format format = named_format == FORMAT_DETECT ? FORMAT_SCENARIO : named_format;
    for (size_t i = 0; i < count; i++) {
        Test *test = &inputs->tests[i];
        test->game = game;
        const Status status = load_input(paths_at(&inputs->paths, i), named_format, test);
        if (status != STATUS_DONE)
            return status;
        if (named_format == FORMAT_DETECT && test->format == FORMAT_POJ)
            format = FORMAT_POJ;
    }
    for (size_t i = 0; i < count; i++)
        convert_input(&inputs->tests[i], format);
    return STATUS_DONE;
}

void inputs_free(Inputs *inputs)
{
    for (size_t i = 0; inputs->tests && i < paths_count(&inputs->paths); i++)
        test_free(&inputs->tests[i]);
    free(inputs->tests);
    paths_free(&inputs->paths);
}
