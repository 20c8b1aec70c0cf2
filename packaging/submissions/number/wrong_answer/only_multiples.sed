# Forbids the multiples of m, but not their sums with forbidden numbers.
s/forbidden = ~(open | BIT(1));/forbidden = 1;/
