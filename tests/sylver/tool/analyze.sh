#!/bin/sh
# shellcheck source=tests/support/lib.sh
. "$ROOT/tests/support/lib.sh"

run 0 winmove analyze 11 13
is out 'position: {11, 13}\nopen numbers: 59, the largest 119
outcome: win for the player to move\nwinning moves: 9 19\n'
is err ''
mv out expected
for position in '13,11' '{11, 13}' '<11 13>' '11 24 13 11'; do
    run 0 winmove analyze "$position"
    same out expected
done
has err 'dropped, as a repeat or a sum of the others: 24 11'

run 0 winmove analyze --json --open 2 3 6 7 11
is out '{"chosen": [4, 5], "outcome": "win", "winning_moves": [11], "complete": true, '\
'"gcd": 1, "open_count": 5, "largest_open": 11, "examined_up_to": 11, "moves": ['\
'{"move": 2, "outcome": "loss", "reply": 3}, {"move": 3, "outcome": "loss", "reply": 2}, '\
'{"move": 6, "outcome": "loss", "reply": 7}, {"move": 7, "outcome": "loss", "reply": 6}, '\
'{"move": 11, "outcome": "win", "reply": null}]}\n'
run 0 winmove analyze --open '{}'
has out 'position: {2, 3}'
has out 'outcome: loss'
run 0 winmove analyze --first --json 11 13
has out '"winning_moves": [9], "complete": false'

run 0 winmove analyze --up-to 99 6 16
has out 'winning moves: 7 (there may be more)'
run 0 winmove analyze 4 6 --up-to 30
has out 'outcome: unknown'
has out 'examined: the moves up to 29 that are coprime to 2'
has out 'not examined: '

# A theorem settles at once what a sweep would take hours for.
for prime in 5 61 67; do
    run 0 winmove analyze --up-to 10 $prime
    is out "position: {$prime}\nopen numbers: infinitely many, since the gcd is $prime
outcome: loss for the player to move\nwinning moves: none\n"
done
for position in 62 '36 54' '16 18'; do
    run 0 winmove analyze --up-to 99 --explain "$position"
    has out 'examined: the moves up to 9'
    lacks out incomplete
    grep -Eq 'by (Hutchings|Quiet End)' out || fail "the theorem is not named"
done
run 0 winmove analyze --up-to 99 --memory 1M 62
lacks out incomplete
run 0 winmove analyze --up-to 1000000 3
has out 'winning moves: 2 '

# The second position is answered from the first one's tables, and an error loses neither.
feed 'Positions\r\n11 13\r\n\r\n{9, 11, 13}\r\n5 x\r\n' 2 winmove analyze --json --stats
has out '"chosen": [9, 11, 13], "outcome": "loss"'
grep -q '^0 positions solved' err || fail "the tables were not kept"
has err '<stdin>:5:3: error: expected a number, found "x"'

run 0 winmove analyze --json '{4,7};{5,8}'
has out '"chosen": [4, 7],'
has out '"chosen": [5, 8],'
run 0 winmove analyze --json "$(printf '4 7\n5 8')"
has out '"chosen": [5, 8],'
run 0 winmove analyze --json "$(printf '4\n7')"
has out '"chosen": [4, 7],'
feed '{}\n2\n' 0 winmove analyze --open --json
[ "$(wc -l <out)" -eq 2 ] || fail "the empty position has no result"
run 0 winmove analyze --threads 2 4 5
if [ "$THREADS" = none ]; then has err 'no threads'; else is err ''; fi

feed '17 19\n4 5\n' 3 winmove analyze --memory 1M
has err 'out of memory'
has out 'outcome: unknown'
has out 'incomplete: '
has out 'winning moves: 11'

# A position that is refused or unreadable stops no other.
for bad in '70 71' '63 67' '1 5' '5 x' '4,7 5,8' '{5, 1}' '{5, 9' '5 9}' '{5,\n1,\n9}' '[\n4,\n5.5\n7\n]' \
    '{4, 6\n9, 11,\n13, 15}' '{{4, 5' '5 a\\\0351'; do
    feed "4 5\n$bad\n4 7\n" 2 winmove analyze --json
    sed 's/, "outcome.*//; s/"error": ".*"}$/error/' out >objects
    is objects '{"chosen": [4, 5]\n{"line": 2, error\n{"chosen": [4, 7]\n'
    [ "$(grep -c ': error: ' err)" -eq 1 ] || fail "not one error"
done
has out '"error": "expected a number, found \"a\\<0xE9>\"; this line is not UTF-8 text: save the file as UTF-8"}'
feed '5 \0303\0251\n' 2 winmove analyze --json
has out 'found \"\u00E9\""}'
for list in '[[70,71],[1,5],[4,7]]' '[\n[\n70,\n71\n],\n[\n1,\n5\n],\n[\n4,\n7\n]\n]'; do
    feed "$list" 2 winmove analyze
    is out 'position: {4, 7}\nopen numbers: 8, the largest 17\noutcome: win for the player to move\nwinning moves: 13\n'
    [ "$(grep -c ': error: ' err)" -eq 2 ] || fail "not two errors"
done
feed '[[4,7],\n[4,5\n[5,7],\n[6,7]]\n' 2 winmove analyze --json
cut -c 1-17 out >objects
is objects '{"chosen": [4, 7]\n{"line": 2, "erro\n{"chosen": [5, 7]\n{"chosen": [6, 7]\n'
feed '2 3 5 7 11 13\n2 3\n' 2 winmove analyze --open
has out 'outcome: loss'
feed '6 9\n4 5\n' 2 winmove analyze --estimate
has out 'position: {4, 5}'
run 2 winmove analyze </dev/zero

# The note shows that the program is up. The position after it takes far longer than this test.
mkfifo notes
printf '4 5 9\n29 31\n' >endless
"$TOOLS/signals" "$WINMOVE" analyze --json --threads 1 <endless >out 2>notes &
{
    read -r _
    sleep 1
    kill -s INT $!
    cat >err
} <notes
run_code=0
wait $! || run_code=$?
[ $run_code -eq 130 ] || fail "exit code $run_code after Ctrl-C"
has out '"chosen": [29, 31], "outcome": "unknown", "winning_moves": [], "complete": false'

# A script's background job ignores Ctrl-C, and so runs on to its time limit.
"$WINMOVE" analyze --threads 1 --time-limit 2 <endless >out 2>notes &
{
    read -r _
    sleep 1
    kill -s INT $! || : # on a stalled machine it is over already
    cat >err
} <notes
wait $! || fail "an ignored SIGINT was switched back on"

# refused CAUSE ARGUMENT...
refused() {
    cause=$1
    shift
    run 2 winmove analyze "$@"
    has err "$cause"
    is out ''
}
refused '0 is not a move' 0 5
refused '1 is not a move' 5 1
refused '-4 is not a move' -4 5
refused 'found "four"' four 5
refused 'above the limit of 64' 65 67
refused 'above the limit of 4000' 63 67
refused 'above the limit of 1000000000' 2 99999999999
refused '13 = 4 + 9' --open 2 3 5 7 11 13
refused 'no number is chosen' '{}'
refused 'a size such as 64M' --memory 64 4 5
refused '--threads takes a number' --threads 0 4 5

# Threads cost memory, but never an answer.
run 0 winmove analyze --memory 8M --threads 16 16 20 34
has out 'outcome: loss'

# Numbers that are all padded are no groups of digits.
run 0 winmove analyze '004 005'
has out 'position: {4, 5}'
