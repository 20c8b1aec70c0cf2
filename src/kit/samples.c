#include "kit/samples.h"

#include "base/os/os.h"
#include "base/text/complain.h"
#include "base/text/hash.h"
#include "kit/walk.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

/* The folders may differ in one word, and the names in two, as "input.in" and "output.out" do. */
enum { FOLDER_CHANGES = 1, NAME_CHANGES = 2, TOO_FAR = 100 };

/* The runs of digits in a path, each with a space after it. */
static Message numbers_in(const char *path)
{
    Message numbers = {0};
    for (; (path = strpbrk(path, DIGITS)); path += strspn(path, DIGITS))
        message_add(&numbers, "%.*s ", (int)strspn(path, DIGITS), path);
    return numbers;
}

/* A word of a path, which is a run of letters in any script, and the end of the part that has it.
 */
typedef struct {
    const char *start, *end, *limit;
} Word;

static bool is_letter(char byte)
{
    return (unsigned char)byte >= 0x80 || isalpha((unsigned char)byte);
}

/* The word is empty if none is left. */
static Word next_word(Word word)
{
    for (word.start = word.end; word.start < word.limit && !is_letter(*word.start);)
        word.start++;
    for (word.end = word.start; word.end < word.limit && is_letter(*word.end);)
        word.end++;
    return word;
}

/* How many of the words after these two must be changed, added or dropped, if at most `most`. */
static int count_changes(Word first_before, Word second_before, int most)
{
    const Word first = next_word(first_before), second = next_word(second_before);
    const size_t length = (size_t)(first.end - first.start);
    if ((size_t)(second.end - second.start) == length &&
        memcmp(first.start, second.start, length) == 0)
        return length == 0 ? 0 : count_changes(first, second, most);
    if (most == 0)
        return TOO_FAR;
    const int changed = count_changes(first, second, most - 1),
              dropped = count_changes(first, second_before, most - 1),
              added = count_changes(first_before, second, most - 1);
    const int fewer = dropped < added ? dropped : added;
    return 1 + (changed < fewer ? changed : fewer);
}

static int distance_between(const char *first, const char *second)
{
    if (strcmp(numbers_in(first).text, numbers_in(second).text) != 0)
        return TOO_FAR;
    const char *first_name = file_name(first), *second_name = file_name(second);
    return count_changes((Word){first, first, first_name}, (Word){second, second, second_name},
                         FOLDER_CHANGES) +
           count_changes((Word){first_name, first_name, strchr(first, '\0')},
                         (Word){second_name, second_name, strchr(second, '\0')}, NAME_CHANGES);
}

/* Comparing every answer with every input would be quadratic. But two paths that differ in d words
 * become the same if each drops at most d of its words. So a file has a key for each way to drop
 * that many, and is compared only with the files that share a key. */
typedef struct {
    uint32_t hash; /* of the path's numbers, and of the words that are left */
    SampleFile *file;
} Key;

static void add_keys_after(Buffer *keys, Key key, Word before, int drops, int folder_drops)
{
    const Word word = next_word(before);
    if (word.start == word.end) {
        buffer_add(keys, &key, sizeof key);
        return;
    }
    const bool is_in_name = word.start >= file_name(key.file->path);
    drops = is_in_name && drops > NAME_CHANGES ? NAME_CHANGES : drops;
    if (drops > 0 && (is_in_name || folder_drops > 0))
        add_keys_after(keys, key, word, drops - 1, folder_drops - 1);
    key.hash = hash_more(hash_more(key.hash, "/", 1), word.start, (size_t)(word.end - word.start));
    add_keys_after(keys, key, word, drops, folder_drops);
}

static void add_keys(Buffer *keys, SampleFile *file, int distance)
{
    const Message numbers = numbers_in(file->path);
    add_keys_after(keys, (Key){hash_more(HASH_OF_NOTHING, numbers.text, numbers.length), file},
                   (Word){file->path, file->path, strchr(file->path, '\0')}, distance,
                   FOLDER_CHANGES);
}

static int compare_keys(const void *left, const void *right)
{
    const Key *a = left, *b = right;
    return a->hash != b->hash ? (a->hash > b->hash) - (a->hash < b->hash)
                              : (a->file > b->file) - (a->file < b->file);
}

/* Of several inputs that are equally near, the file keeps the first two. */
static void offer(SampleFile *file, SampleFile *input)
{
    if (!file->input || input < file->input) {
        file->rival = file->input;
        file->input = input;
    } else if (input != file->input && (!file->rival || input < file->rival)) {
        file->rival = input;
    }
}

/* Both lists are sorted. */
static void match_keys(const Buffer *seeking, const Buffer *offered, int distance)
{
    const Key *const inputs = (const void *)offered->bytes, *const keys =
                                                                (const void *)seeking->bytes;
    const size_t input_count = offered->size / sizeof(Key);
    for (size_t i = 0, first = 0; i < seeking->size / sizeof(Key); i++) {
        while (first < input_count && inputs[first].hash < keys[i].hash)
            first++;
        for (size_t k = first, found = 0;
             k < input_count && inputs[k].hash == keys[i].hash && found < 2; k++) {
            const bool is_repeat = k > first && inputs[k].file == inputs[k - 1].file;
            if (!is_repeat &&
                distance_between(keys[i].file->path, inputs[k].file->path) == distance) {
                offer(keys[i].file, inputs[k].file);
                found++;
            }
        }
    }
}

/* A game that has no input stands for one, since it holds its deck. An input may have several
 * answers, but beyond a distance of 1 only its nearest ones. So b/1.out, whose own input is
 * missing, does not go with a/1.in beside a/1.out. */
static bool is_on_offer(const SampleFile *input, Role role, int distance)
{
    return (input->role == ROLE_INPUT ||
            (input->role == ROLE_GAME && !input->input && role == ROLE_ANSWER)) &&
           (distance <= 1 || !input->is_taken);
}

static bool pair_at(const Samples *samples, Role role, int distance)
{
    SampleFile *const first = samples->files, *const end = first + samples->count;
    Buffer seeking = {0}, offered = {0};
    for (SampleFile *file = first; file < end; file++)
        file->is_taken = false;
    for (SampleFile *file = first; file < end; file++)
        if (file->role == role && file->input)
            file->input->is_taken = true;
        else if (file->role == role)
            add_keys(&seeking, file, distance);
    for (SampleFile *file = first; seeking.size > 0 && file < end; file++)
        if (is_on_offer(file, role, distance))
            add_keys(&offered, file, distance);
    if (seeking.size > 0 && offered.size > 0) {
        qsort(seeking.bytes, seeking.size / sizeof(Key), sizeof(Key), compare_keys);
        qsort(offered.bytes, offered.size / sizeof(Key), sizeof(Key), compare_keys);
        match_keys(&seeking, &offered, distance);
    }
    const bool fits = !seeking.failed && !offered.failed;
    buffer_free(&seeking);
    buffer_free(&offered);
    return fits;
}

/* The files must have their roles. Returns false when memory runs out. */
static bool pair_samples(const Samples *samples)
{
    bool fits = true;
    for (Role role = ROLE_GAME; role <= ROLE_ANSWER; role++)
        for (int distance = 0; distance <= FOLDER_CHANGES + NAME_CHANGES; distance++)
            fits = fits && pair_at(samples, role, distance);
    for (size_t i = samples->count; i-- > 0;) {
        SampleFile *file = &samples->files[i];
        if (file->input && !file->rival) {
            file->next_part = file->input->next_part;
            file->input->next_part = file;
        }
    }
    return fits;
}

void add_pairing_fault(Message *fault, const SampleFile *answer)
{
    if (!answer->input) {
        message_add(fault, "found no input with a name like that of this answer");
    } else if (answer->rival) {
        message_add(fault, "this answer could go with %s or with %s: rename it",
                    visible(answer->input->path).text, visible(answer->rival->path).text);
    }
}

/* An extension that promises a role outranks the content, so that a damaged file is still tested.
 * But a compiler's a.out is no answer. */
static Role role_of(const SampleFile *file)
{
    static const Role by_content[] = {[CONTENT_CASES] = ROLE_INPUT, [CONTENT_DECK] = ROLE_INPUT,
                                      [CONTENT_GAME] = ROLE_GAME,   [CONTENT_ANSWERS] = ROLE_ANSWER,
                                      [CONTENT_ZIP] = ROLE_ZIP,     [CONTENT_DAMAGED] = ROLE_INPUT};
    const char *path = file->path;
    if (!os_exists(path))
        return file->is_named || has_sample_extension(path) ? ROLE_MISSING : ROLE_NONE;
    if (has_extension(path, ".in") || has_extension(path, ".interaction"))
        return has_extension(path, ".in") ? ROLE_INPUT : ROLE_GAME;
    if (has_extension(path, ".ans") ||
        (has_extension(path, ".out") && (file->is_named || file->content != CONTENT_OTHER ||
                                         os_exists(sibling(path, ".in").text))))
        return ROLE_ANSWER;
    return is_spare_copy(path) ? ROLE_NONE : by_content[file->content];
}

/* Files may be of one sample if they have the same place: their folder and their numbers. */
static Message place_of(const char *path)
{
    Message place = folder_of(path);
    message_add(&place, "%s", numbers_in(file_name(path)).text);
    return place;
}

/* The rest of a file's sample lies beside it. Standard C cannot list a folder, but still finds the
 * usual extensions. */
static void add_nearby(PathSet *paths)
{
    static const char *const extensions[] = {".in", ".out", ".ans", ".interaction"};
    PathSet places = {0}, folders = {0};
    for (size_t i = 0, asked = paths_count(&paths->list); i < asked; i++) {
        const char *path = paths_at(&paths->list, i);
        path_set_add(&places, place_of(path).text);
        path_set_add(&folders, folder_of(path).text);
        for (size_t k = 0; has_sample_extension(path) && k < sizeof extensions / sizeof *extensions;
             k++)
            if (os_exists(sibling(path, extensions[k]).text))
                path_set_add(paths, sibling(path, extensions[k]).text);
    }
    for (size_t i = 0; i < paths_count(&folders.list); i++) {
        Paths entries = {0};
        list_folder(&entries, paths_at(&folders.list, i));
        for (size_t k = 0; k < paths_count(&entries); k++)
            if (path_set_has(&places, place_of(paths_at(&entries, k)).text))
                path_set_add(paths, paths_at(&entries, k));
        paths->list.pointers.failed |= entries.pointers.failed;
        paths_free(&entries);
    }
    paths->list.pointers.failed |= places.list.pointers.failed || folders.list.pointers.failed;
    path_set_free(&places);
    path_set_free(&folders);
}

static void note_empty_folder(const char *folder)
{
    complain("%s: note: this folder holds no file\n", visible(folder).text);
}

bool find_samples(Samples *samples, const char *const *operands, size_t count)
{
    PathSet named = {0};
    for (size_t i = 0; i < count; i++)
        path_set_add(&named, operands[i]);
    *samples = (Samples){.paths = walk_files(operands, count, note_empty_folder)};
    const Paths *paths = &samples->paths.list;
    const size_t asked = paths_count(paths);
    add_nearby(&samples->paths);
    samples->files = calloc(paths_count(paths) + 1, sizeof *samples->files);
    const bool fits = samples->files && !paths->pointers.failed && !named.list.pointers.failed;
    for (; fits && samples->count < paths_count(paths); samples->count++) {
        SampleFile *file = &samples->files[samples->count];
        file->path = paths_at(paths, samples->count);
        file->is_asked = samples->count < asked;
        file->is_named = path_set_has(&named, file->path);
        file->content = content_of(file->path);
        file->role = role_of(file);
    }
    path_set_free(&named);
    return fits && pair_samples(samples);
}

void samples_free(Samples *samples)
{
    free(samples->files);
    path_set_free(&samples->paths);
}
