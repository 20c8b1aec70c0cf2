# Its loops over the moves stop at 19.
s/move <= 20/move < 20/
