# Doubles the shift, and so reaches every multiple of the move in four steps at most.
s/const Set forbidden/Set forbidden/
s/shift += move/shift *= 2/
s/open &= ~(forbidden << shift)/forbidden |= forbidden << shift/
s/return open;/return open \& ~forbidden;/
