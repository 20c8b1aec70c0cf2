# Takes every start value for even.
s/odd = start % 2 != 0/odd = 0/
