#!/bin/sh
# shellcheck source=tests/support/lib.sh
. "$ROOT/tests/support/lib.sh"
first='Test Case #1\nThe winning moves are: 2\n\n'

feed '2 2 5\n0\n' 0 winmove
is out "$first"
is err ''
run 0 winmove number - <in
is out "$first"
feed '1 2 2 5\n' 0 winmove --format=scenario
is out 'Scenario #1:\nThe winning moves are: 2.\n\n'

# An error keeps the earlier answers.
printf '2 2 5\n3 2 5 21\n' >cases.in
run 2 winmove cases.in
is out "$first"
has err 'cases.in:2:7: error: 21 is above'
has err 'winmove analyze'

# Notes and warnings change no answer.
feed 'Sample Input\n2 2 5\n0\n2 2 3\n' 0 winmove
is out "$first"
has err '<stdin>:1: note: skipped a title'
has err '<stdin>:4: warning: ignored everything after the closing 0'
feed '1\n3\n2 3 4\n' 0 winmove
has out 'Scenario #1:'
has err 'fits both formats'
feed '1\n3\n2 3 4\n' 0 winmove --strict
is err ''
yes '6 2 3 5 7 11 13' | head -n 1000 >flood
run 0 winmove flood
has err 'flood:1: warning: case 1 is unreachable: 13 is open, yet 13 = 4 + 9'
has err '995 more unreachable cases, 1000 in all'
[ "$(wc -l <err)" -eq 6 ] || fail "the flood of warnings is not cut"
run 2 winmove --strict flood

# The case counter, and more distinct positions than the cache of answers holds.
awk 'BEGIN { for (i = 1; i <= 20000; i++) {
    set = i % 10000 + 1; n = 0; line = ""
    for (k = 2; set; k++) { if (set % 2) { n++; line = line " " k }; set = int(set / 2) }
    print n line } }' >many
run 0 winmove many
awk 'NR % 3 == 1 && $0 != "Test Case #" (NR + 2) / 3 { bad = 1 }
     NR % 3 == 2 { if (NR > 30000 && $0 != seen[NR - 30000]) bad = 1; seen[NR] = $0 }
     END { exit bad || NR != 60000 }' out || fail "wrong headings, or a repeat answered differently"

# A case is answered while the input is still open.
mkfifo to from
winmove <to >from &
exec 3>to 4<from
echo '2 2 5' >&3
read -r _ <&4
read -r answer <&4
[ "$answer" = 'The winning moves are: 2' ] || fail "got: $answer"
echo 0 >&3
exec 3>&-
wait $!

# Neither a pause nor an input that stays open changes a result.
# paused CODE START REST
paused() {
    feed "$2$3" "$1" winmove
    mv out at-once
    { printf '%b' "$2" && sleep 1 && printf '%b' "$3"; } | run "$1" winmove
    same out at-once
}
paused 0 '1\n3\n2 3 5\n' '0\n'
has out 'Test Case #2'
paused 2 '3\n2 3 4\n' '2 2 3\n2 2 5\n0\n'
has err 'looks like a total'
mkfifo open
exec 5<>open
printf '2 2 5\n0\n' >&5
run 0 winmove <&5
is out "$first"

# Endless junk ends at once.
yes 1 | tr -d '\n' | run 2 winmove
yes a | tr -d '\n' | run 2 winmove
yes word | run 2 winmove
run 2 winmove /dev/zero
has err 'is not UTF-8 text'
run 2 winmove "$WINMOVE"

# A count on its own line can pass for a total. The advice names each way out, and each works.
feed '3\n2 3 4\n2 2 5\n2 2 3\n0\n' 2 winmove
has err "if it is the first case's count, use --format poj"
run 0 winmove --format poj <in
has out 'Test Case #3'
run 0 stress poj1143 --input in "$WINMOVE"
feed '2\n2 2 5\n2 2 3\n' 2 winmove
has err 'delete it, or use --format scenario'
lacks err '--format poj'
