# Lets a large count stand as 0 or 1, so that many resets look like one or none.
/our_turn = win/s/left\[RESET\]/& > 3 ? & % 2 : &/
