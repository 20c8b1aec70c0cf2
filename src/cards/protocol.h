/* The lines of the card game's protocol.
 *
 * Where a function takes an `arrow`, each line must open with it, as in an .interaction file.
 * NO_ARROW stands for the live protocol. */
#ifndef CARDS_PROTOCOL_H
#define CARDS_PROTOCOL_H

#include "base/text/buffer.h"
#include "base/text/text.h"
#include "cards/deck.h"

typedef enum { NO_ARROW = 0, FROM_JUDGE = '<', FROM_SOLUTION = '>' } Arrow;

typedef struct {
    char text[24];
} CardName;

/* The card as the protocol writes it, such as "+ 7". */
CardName card_name(Card card);

/* Call deck_free afterwards, whatever this returns. */
bool read_deck(Text *text, Arrow arrow, Deck *deck);

/* As read_deck, where the text should hold nothing else. */
bool read_lone_deck(Text *text, Deck *deck);

/* Opens a file, and reads the deck at its start. Close the text and free the deck either way. */
bool open_deck(Text *text, const char *path, Deck *deck);

/* Reads a file that holds one deck, and prints any error. Call deck_free either way. */
Status load_deck(const char *path, Deck *deck);

/* Checks a problem setter's deck against the judge's statement. */
bool validate_deck(Text *text);

/* A deck is written as size + 2 lines: the size, the cards and the start value. */
CardName deck_line(const Deck *deck, size_t index);
void write_deck(Buffer *out, const Deck *deck);

/* Fails unless the word, which was read at `place`, is "me" or "you" in any letter case. */
bool parse_side(Text *text, Place place, const char *word, bool *solution_starts);

/* Reads a line that says "me" or "you". */
bool read_side(Text *text, Arrow arrow, bool *solution_starts);

/* Reads a line with one card, which must be on the table. */
bool read_legal_card(Text *text, Arrow arrow, const Deck *deck, Card *card);

/* Fails unless `card` can be played. */
bool require_on_table(Text *text, Place place, const Deck *deck, Card card);

#endif
