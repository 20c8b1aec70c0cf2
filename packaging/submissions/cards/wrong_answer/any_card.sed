# Chooses the right side, and then plays whichever card comes to hand.
s/!is_winning_type(type_of(card), odd)/0/
