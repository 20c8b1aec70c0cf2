# Searches the game afresh for every move, and remembers nothing.
/^static int is_winning_type(/,/^}/c\
static int is_winning_type(int type, int odd)\
{\
    int reply, is_over = 1, is_answered = 0;\
    odd = parity_after(type, odd);\
    left[type]--;\
    for (reply = KEEP; reply <= RESET; reply++) {\
        if (left[reply] > 0) {\
            is_over = 0;\
            is_answered |= is_winning_type(reply, odd);\
        }\
    }\
    left[type]++;\
    return is_over ? !win[0][0][0][odd] : !is_answered;\
}
