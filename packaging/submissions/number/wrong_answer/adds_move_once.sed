# Forbids f + m, but not f + 2m and beyond.
s/shift <= 20/shift == move/
