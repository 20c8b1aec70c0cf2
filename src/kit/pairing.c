#include "kit/pairing.h"

#include <ctype.h>
#include <string.h>

#define DIGITS "0123456789"

enum { TOO_FAR = 100 };

bool have_same_numbers(const char *first, const char *second)
{
    for (size_t length = 1; length > 0; first += length, second += length) {
        first += strcspn(first, DIGITS);
        second += strcspn(second, DIGITS);
        length = strspn(first, DIGITS);
        if (strspn(second, DIGITS) != length || memcmp(first, second, length) != 0)
            return false;
    }
    return true;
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

/* The folders may differ in one word, and the names in two, as "input.in" and "output.out" do. */
static int distance_between(const char *first, const char *second)
{
    if (!have_same_numbers(first, second))
        return TOO_FAR;
    const char *first_name = file_name(first), *second_name = file_name(second);
    return count_changes((Word){first, first, first_name}, (Word){second, second, second_name}, 1) +
           count_changes((Word){first_name, first_name, strchr(first, '\0')},
                         (Word){second_name, second_name, strchr(second, '\0')}, 2);
}

/* An input may have several answers, but only its nearest ones. So b/1.out, whose own input is
 * missing, does not go with a/1.in beside a/1.out. */
static bool has_nearer(const Samples *samples, const SampleFile *input, Role role, int distance)
{
    for (const SampleFile *file = samples->files; file < samples->files + samples->count; file++)
        if (file->role == role && file->input == input && file->distance < distance)
            return true;
    return false;
}

/* A game that has no input stands for one, since it holds its deck. */
static void find_input(const Samples *samples, SampleFile *file, int distance)
{
    for (const SampleFile *other = samples->files; other < samples->files + samples->count;
         other++) {
        const bool fits = other->role == ROLE_INPUT ||
                          (other->role == ROLE_GAME && !other->input && file->role == ROLE_ANSWER);
        if (!fits || distance_between(file->path, other->path) != distance ||
            (distance > 1 && has_nearer(samples, other, file->role, distance)))
            continue;
        *(file->input ? &file->rival : &file->input) = other;
        file->distance = distance;
    }
}

static void pair(const Samples *samples, Role role)
{
    enum { FARTHEST = 3 };
    for (int distance = 0; distance <= FARTHEST; distance++)
        for (SampleFile *file = samples->files; file < samples->files + samples->count; file++)
            if (file->role == role && !file->input)
                find_input(samples, file, distance);
}

void pair_samples(const Samples *samples)
{
    pair(samples, ROLE_GAME);
    pair(samples, ROLE_ANSWER);
}

void add_pairing_fault(Message *fault, const SampleFile *answer)
{
    if (!answer->input) {
        message_add(fault, "found no input with a name like that of this answer");
    } else if (answer->rival) {
        message_add(fault, "this answer could go with %s", visible(answer->input->path).text);
        message_add(fault, " or with %s: rename it", visible(answer->rival->path).text);
    }
}
