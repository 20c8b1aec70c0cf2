# Prints only the least winning move.
s/printf(" %d", move);/printf(" %d", move), move = 20;/
