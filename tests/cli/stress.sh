#!/bin/sh
# shellcheck source=tests/cli/lib.sh
. "$ROOT/tests/cli/lib.sh"
bin=$(dirname "$WINMOVE")
mkdir 'a folder' 'temp files'
cp "$bin/tests/faulty_number" "$bin/tests/faulty_cards" 'a folder'
number='a folder/faulty_number' cards='a folder/faulty_cards'

stress() {
    TMPDIR="$work/temp files" "$bin/winmove-stress" "$@"
}

run 0 stress number --rounds 15 "$number"
is out 'all 15 rounds passed\n'
run 0 stress number --rounds 15 --format scenario "$WINMOVE"
run 0 stress cards --rounds 40 --repeats "$WINMOVE" cards
run 0 stress cards --rounds 40 "$cards" exits-at-once
[ ! -e winmove-failure.in ] || fail "a failing input was kept, though none failed"

run 1 stress number "$number" never-20
has out 'wrong answer: case 1 '
[ "$(wc -l <winmove-failure.in)" -eq 2 ] || fail "more than the one failing case was kept"
run 1 stress number "$number" silent-on-repeat
has out 'wrong answer: case 2 '
has out 'is missing'
run 1 stress number "$number" trailing-space
has out 'presentation error'
has out ' \n"'
run 1 stress number "$number" no-last-blank-line
has out 'presentation error'
has out 'found    the end of the output'
run 1 stress number --keep 'a folder/kept' "$number" crash
has out 'runtime error: the solution exited with code 9'
[ "$(cut -d ' ' -f 1 'a folder/kept' | xargs)" = '15 0' ] || fail "the crash was not narrowed"
run 1 stress number --rounds 1 --cases 100000 --time-limit 1 "$number" clears-memo
has out 'hangs or is too slow'

run 1 stress cards "$cards" always-you
has out 'choosing "you" loses: "me" would have won'
run 1 stress cards "$cards" greedy
has out '", loses: "'
run 1 stress cards --repeats "$cards" drops-repeats
has out 'wrong answer'
[ -n "$(sed '1d;$d' winmove-failure.in | sort | uniq -d)" ] || fail "the kept deck has no repeat"
run 1 stress cards "$cards" char-reads-newline
has out 'the solution exited or closed its output before move'
run 1 stress cards --time-limit 1 "$cards" no-flush
has out 'does not flush'
run 1 stress cards --time-limit 1 "$cards" scanf-newline
has out 'waits for input that is not due'
run 1 stress cards --time-limit 2 "$cards" reads-after-last
has out 'round 1 failed'
has out 'read nothing more'

# Nothing is left behind, not even a solution's child. It would hold this FIFO open for an hour.
mkfifo alive
cat alive &
run 1 stress cards --time-limit 1 sh -c 'sleep 3600 >alive & wait'
wait $!
[ -z "$(ls -A 'temp files')" ] || fail "temporary files were left"

run 2 stress number ./missing
has err 'cannot run ./missing'
run 2 stress poker "$number"
run 2 stress number --rounds x "$number"
