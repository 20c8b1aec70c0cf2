#!/bin/sh
# analyze --proof, and verify.
# shellcheck source=tests/cli/lib.sh
. "$ROOT/tests/cli/lib.sh"

# Stored files must open for good. This one has every kind of claim of version 1.
cp "$ROOT/tests/formats/version-1.proof" old.proof
run 0 winmove verify old.proof
has out 'assumed: {8, 12} is lost (line '
run 0 winmove analyze --stats --proof old.proof 8 10 22
has out 'outcome: loss'
has err '0 positions solved'
same old.proof "$ROOT/tests/formats/version-1.proof"
run 0 winmove verify --quick "$ROOT/samples/proofs/opening-16.proof"
has out 'taken on trust: '
has out 'assumed: nothing'

run 0 winmove analyze --proof win.proof 4 5
is win.proof 'winmove proof 1\n{4, 5, 11} is lost: sweep\n{4, 5}: 11 wins\n'
for words in '4 5 11' '--any 4 5'; do
    # shellcheck disable=SC2086 # a list of words
    run 0 winmove analyze --stats --proof win.proof $words
    grep -q '^0 positions solved' err || fail "a claim was proved again"
done
run 0 winmove analyze --any --proof any.proof 14 16
[ "$(grep -c '^{14, 16}' any.proof)" -eq 1 ] || fail "one win needs one line"
cp any.proof before
run 0 winmove analyze --proof any.proof 14 16
head -n "$(wc -l <before)" any.proof | cmp - before || fail "the old claims have changed"
[ -z "$(sort any.proof | uniq -d)" ] || fail "a claim was added twice"
cat win.proof any.proof old.proof any.proof >joined.proof
run 0 winmove verify joined.proof

# As a person adds a line: with a comment, loosely, in another encoding, and with no line end.
printf 'winmove proof 1\r\n# by pairing\r\n{12,8} is lost: Assumed' >assumed.proof
run 0 winmove analyze --first --proof assumed.proof 8
has out 'winning moves: 12 '
has out 'assumes: {8, 12} is lost'
has assumed.proof '# by pairing'
run 0 winmove analyze --json --first --proof assumed.proof 8
has out '"assumes": [[8, 12]]}'
run 0 winmove analyze --json --proof assumed.proof 4 6
has out '"assumes": []}'
run 0 winmove verify assumed.proof
has out 'assumed: {8, 12} is lost (line 3)'
printf 'winmove proof 1\n{16, 23, 36} is lost: assumed\n' >finite.proof
run 0 winmove analyze --any --proof finite.proof 16 36
has out 'winning moves: 23 '
has out 'assumes: {16, 23, 36}'

# rests_on CLAIMS ASSUMED ARGUMENT...
rests_on() {
    printf 'winmove proof 1\n%b\n' "$1" >rests.proof
    named=$2
    shift 2
    run 0 winmove analyze --json --proof rests.proof "$@"
    has out "\"assumes\": [$named]}"
}
rests_on '{8, 30, 34} is lost: assumed' '[8, 30, 34]' --up-to 50001 8 30 34
rests_on '{12, 18, 21, 22, 23, 27} is lost: assumed\n{12, 18, 21, 27}: 22 loses to 23' \
    '[12, 18, 21, 22, 23, 27]' 12 18 21 27
rests_on '{8, 12} is lost: assumed' '[8, 12]' --any 16 24

# disproves ASSUMED CHOSEN
disproves() {
    printf 'winmove proof 1\n{%s} is lost: assumed\n' "$1" | tee before >disproved.proof
    run 2 winmove analyze --proof disproved.proof "$2"
    has err 'this run disproves'
    has err "{$1} is lost"
    same disproved.proof before
}
disproves '4, 7' 7
disproves '4, 5, 6' '4 5'
disproves '4, 5, 6' '4 5 6 7'
has out 'outcome: loss'

# refused LINES PLACE_AND_CAUSE
refused() {
    printf '%b' "$1" >bad.proof
    cp bad.proof before
    run 2 winmove analyze --proof bad.proof 4 6
    has err "bad.proof:$2"
    is out ''
    same bad.proof before
    run 1 winmove verify bad.proof
    has err "bad.proof:$2"
}
refused 'winmove proof 2\n' '1:1: error: this proof has version 2'
refused '{4, 6} is lost: assumed\n' '1:1: error: expected the line "winmove proof 1"'
refused 'winmove proof 1\n{4, 6}: 2 loses t\n' '2:9: error: expected a claim'
refused 'winmove proof 1\n{4, 6 is lost: assumed\n' '2:7: error: expected a number'
refused 'winmove proof 1\n{65} is lost: assumed\n' '2:1: error: a position needs a number up to 64'
refused "$(cat win.proof)\n{4, 5} is lost: assumed\n" '3: error: this contradicts line 4'

printf 'winmove proof 1\n{4, 5, 6} is lost: sweep\n{4, 5}: 6 wins\n' >false.proof
run 0 winmove verify --quick false.proof
run 1 winmove verify false.proof
is out 'the proof fails at line 2: the position is not lost: 7 wins\n'
run 1 winmove verify /dev/null
run 2 winmove verify missing.proof
run 3 winmove analyze --proof missing/a.proof 4 6

# Stopped, killed or out of room, a run leaves a proof, and the next carries on.
run 0 winmove analyze --time-limit 0.2 --proof long.proof 16
run 0 winmove verify --quick long.proof
"$WINMOVE" analyze --time-limit 0 --proof killed.proof 16 >out 2>err &
until grep -qs '^{16}: 8 loses to 14' killed.proof; do sleep 1; done
kill -s KILL $!
wait $! 2>err || :
run 0 winmove verify --quick killed.proof
needs_os
cp win.proof before
full_disk() (
    ulimit -f 1
    winmove analyze --proof win.proof 14 16 2>&1 | cat
)
run 0 full_disk
has out 'cannot write win.proof'
has out 'winning moves: 8 12'
same win.proof before
[ ! -e win.proof.part ] || fail "the draft was left"
run 3 winmove analyze --proof /dev/null 4 6
ln -s win.proof link.proof
run 0 winmove analyze --proof link.proof 4 6
has win.proof '{4, 6} is lost: quiet end'
