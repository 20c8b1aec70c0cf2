#!/bin/sh
# What the plain checker prints, which lines it refuses, and where it gives up.
# shellcheck source=tests/support/lib.sh
. "$ROOT/tests/support/lib.sh"
plain_check=$(dirname "$WINMOVE")/plain_check

# check CODE CLAIMS, which may hold printf's escapes.
check() {
    printf 'winmove proof 3\n%b' "$2" >proof
    run "$1" "$plain_check" proof
}

check 0 '{2, 3} is lost: scan # check 00000000\n{4, 6}: 2 loses to 3\n{4, 6} is lost: quiet end\n{4}: 6 wins\n'
is out 'the proof holds\nresult: {4}: 6 wins\n'
check 0 '{12, 15}: 21 wins\n{12, 15, 21} is lost: assumed\n'
is out 'the proof holds\nresult: {12, 15}: 21 wins\nonly if: {12, 15, 21} is lost: assumed\n'
check 1 '{5} is lost: hutchings\n{4, 5} is lost: scan\n'
is out 'the proof fails at line 3: it is not lost\n'

for line in '\n' '# a comment\n' '{5} is lost: hutchings' '{5} is lost: hutchings\r\n' '{5} is lost: hutchings \n' \
    '{2,3} is lost: scan\n' '{2, 03} is lost: scan\n' '{1, 3} is lost: scan\n' '{} is lost: scan\n' \
    '{2, 3, 4294967299} is lost: scan\n' '{2, 3} is lost: scan # check 0000000\n' '{2}: % wins\n' \
    '{2, 3} is lost: scan\0\n' '{66} is lost: assumed\n' 'winmove proof 4\n'; do
    check 1 "$line"
    has out 'line 2: '
    has out 'writes no such line'
done
echo '{5} is lost: hutchings' >proof
run 1 "$plain_check" proof
run 1 "$plain_check" /dev/null
run 2 "$plain_check" missing
has err missing
run 2 "$plain_check"

not_checked() {
    check 3 "$1\n"
    has out "not checked: $2"
}
not_checked '{65, 66} is lost: scan' 'a position has no number up to 64'
not_checked '{3, 200} is lost: scan' 'a position has an open even number above 254'
not_checked '{4, 262, 301} is lost: scan' 'a position has an open even number above 254'
not_checked '{4, 6, 2147483647} is lost: scan' 'a claim needs over 2^24 rows'
not_checked '{4, 6} repeats from 9 with period 2147483646' 'a claim needs over 2^24 rows'
# Each of these periods is true, but they come round together too late.
not_checked '{4, 6} repeats from 9 with period 16396\n{4, 10} repeats from 257 with period 32888' 'a claim needs over'
not_checked '{36, 38, 40, 42, 301} is lost: scan' 'the proof needs over 30,000 parts'
not_checked "$(yes '{5} is lost: hutchings' | head -n 20001)" 'the proof has over 20,000 claims'

# It builds alone. Whichever allocation fails, it does not pass.
source=$ROOT/src/sylver/plain/plain_check.c
run 0 "$CC" -std=c11 -O2 -o alone "$source"
check 0 '{4, 5, 11} is lost: scan\n'
run 0 ./alone proof
cat >failing.c <<'END'
#include <stdlib.h>
void *failing_realloc(void *block, size_t size)
{
    static int calls;
    return ++calls == atoi(getenv("FAILING_CALL")) ? NULL : realloc(block, size);
}
END
run 0 "$CC" -std=c11 -DNDEBUG -Drealloc=failing_realloc -c "$source"
run 0 "$CC" -o failing failing.c plain_check.o
call=1
until FAILING_CALL=$call ./failing proof >out; do
    is out 'not checked: out of memory\n'
    call=$((call + 1))
done
[ $call -gt 20 ] || fail "it passed although allocation $call failed"
