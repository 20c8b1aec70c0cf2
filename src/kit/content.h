/* Tells what a file is by how it starts, so that no sample and no program is missed for its name.
 * Nothing here prints, or reads a pipe. */
#ifndef KIT_CONTENT_H
#define KIT_CONTENT_H

#include "kit/test.h"

typedef enum {
    CONTENT_OTHER, /* or nothing, or the file cannot be read */
    CONTENT_CASES,
    CONTENT_DECK,
    CONTENT_GAME,    /* as an .interaction file has */
    CONTENT_ANSWERS, /* to cases, or the side to take */
    CONTENT_ZIP,
    CONTENT_DAMAGED /* numbers, but no valid input */
} Content;

Content content_of(const char *path);

static inline Content input_content(GameKind game)
{
    return game == GAME_CARDS ? CONTENT_DECK : CONTENT_CASES;
}

/* What a file is to someone who would run it. */
typedef enum {
    FORM_EMPTY, /* or it is no plain file that can be read */
    FORM_TEXT,
    FORM_SOURCE, /* text with such words as #include */
    FORM_SCRIPT, /* it starts with #! */
    /* These three are binary. */
    FORM_COMPILED,
    FORM_JAVA_CLASS,
    FORM_BINARY /* of any other kind */
} FormKind;

typedef struct {
    FormKind kind;
    const char *system;    /* of compiled code: "Linux", "Windows" or "macOS" */
    const char *processor; /* of compiled code, if known */
} Form;

Form form_of(const char *path);

/* Whether it is a script, or compiled code for any system. */
bool is_program(const char *path);

/* Whether it is named as an editor's backup is, or as a Kattis package's copy for download. */
bool is_spare_copy(const char *path);

#endif
