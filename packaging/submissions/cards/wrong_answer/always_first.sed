# Always chooses to move first.
s/our_turn = win\[.*/our_turn = 1;/
