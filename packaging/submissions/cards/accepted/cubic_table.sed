# Fills the table for all counts up to the deck's size, with no shortcut.
s/<= left\[[A-Z]*\];/<= size;/
