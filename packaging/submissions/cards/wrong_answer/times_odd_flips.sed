# Believes that multiplying by an odd number flips the parity.
s/? KEEP : RESET/? FLIP : RESET/
