# Finds no move in a position that its search has met before.
s/printf(wins(open) ?/open = memo[open] == UNSOLVED ? open : 0;\
        &/
