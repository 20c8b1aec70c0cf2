# Remembers nothing, and searches on after it has found a winning move.
s/result = memo\[open\]/result = UNSOLVED/
s/ && result == UNSOLVED//
