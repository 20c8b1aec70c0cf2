# Takes 1 for a forbidden number, so that m + 1 falls with m.
s/~(open | BIT(1))/~open/
