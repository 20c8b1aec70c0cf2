#!/bin/sh
# shellcheck source=tests/support/lib.sh
. "$ROOT/tests/support/lib.sh"
sample=$ROOT/samples/proofs/opening-16.proof

# A sample holds its opening's answers, and nothing that they do not need: that would be a result too.
for proof in "$ROOT"/samples/proofs/opening-*.proof; do
    opening=$(basename "$proof" .proof | cut -d - -f 2)
    run 0 winmove verify --quick "$proof"
    has out 'taken on trust: '
    tail -n +3 out | sed 's/ by [23] .*//; s/ by 54 152$//' >results
    is results "assumed: nothing\nunchecked results:\n  {$opening} is not won\n"
    [ -z "$(sed 's/ loses to .*//; s/ is lost: .*//' "$proof" | sort | uniq -d)" ] ||
        fail "a thing is said twice"
done
run 0 winmove verify --quick "$sample"
has out '  {16} is not won by 2 4 6 8 10 12 14 18 20 '

# Many results make a short list.
awk 'BEGIN { for (i = 5; i < 100; i += 2) print 4, i }' | winmove analyze --proof results.proof >/dev/null
run 0 winmove verify --quick results.proof
[ "$(wc -l <out)" -le 35 ] || fail "the list is not short"

# A real theorem, in full. What is written is all that it needs, and no more.
run 0 winmove verify -o theorem.proof "$sample" 50 28 16 32
has out 'theorem: in Sylver Coinage after 16, 28 and 50, the player to move loses'
run 0 winmove verify --quick theorem.proof
tail -n +4 out >results
is results 'unchecked results:\n  {16, 28, 50} is lost\n'
run 2 winmove verify -o theorem.proof "$sample" 4 6
has err 'has other content'
run 0 winmove verify -o win.proof "$sample" '{4}'
has out 'theorem: in Sylver Coinage after 4, the player to move wins by choosing 6'
has win.proof '{4}: 6 wins'
run 0 winmove verify --quick "$sample" 16 38
has out 'unchecked theorem: in Sylver Coinage after 16 and 38, the player to move wins by choosing 72'
run 1 winmove verify -o none.proof "$sample" 16
is out 'the proof does not decide {16}\n'
[ ! -e none.proof ] || fail "a proof of nothing was written"
run 2 winmove verify "$sample" 65 67
# Whatever is written can be read.
printf 'winmove proof 2\n{8, 12} is lost: pairing\n{37} is lost: hutchings\n{67} is lost: hutchings\n' >mixed.proof
for number in 12 37 67; do
    run 0 winmove verify -o $number.proof mixed.proof $number
    run 0 winmove verify $number.proof $number
done
has 37.proof 'winmove proof 3'
run 1 winmove verify -o 74.proof mixed.proof 74
run 2 winmove verify "$sample" '{4,6} {4}'
run 2 winmove verify "$sample" other.proof
run 0 winmove verify "$ROOT/tests/formats/version-1.proof" 8
has out 'theorem, if what is assumed is true: '
run 0 winmove verify "$ROOT/tests/formats/version-1.proof" 6 9
has out 'assumed: nothing'

printf 'winmove proof 1\n{4, 5, 6} is lost: sweep\n{4, 5}: 6 wins\n{5} is lost: hutchings#x\n' >false.proof
run 0 winmove verify --quick false.proof
for position in '' '4 5'; do
    # shellcheck disable=SC2086 # a list of numbers
    run 1 winmove verify -o false-part.proof false.proof $position
    is out 'the proof fails at line 2: the position is not lost: 7 wins\n'
    [ ! -e false-part.proof ] || fail "a false proof was written"
done
run 0 winmove verify false.proof 5
feed 'winmove proof 1\n' 0 winmove verify -
has out '  none'
feed 'winmove proof 1\n{4, 6}: 2 lo' 1 winmove verify -
has err 'cut short'
run 1 winmove verify /dev/null
run 2 winmove verify missing.proof

# Few positions, but a long game.
run 0 winmove analyze --proof long.proof 4 1001
run 0 winmove verify long.proof

printf 'winmove proof 1\n{4, 5, 11} is lost: sweep\n{31, 32, 35} is lost: sweep\n' >large.proof
stopped() {
    has out "the check stopped at line 3: $1"
    tail -n +2 out >results
    is results 'finished results:\n  {4, 5, 11} is lost\n'
}
run 3 winmove verify --memory 8M large.proof
stopped 'it needs a larger --memory'
run 3 winmove verify --time-limit 1 --memory 4G --threads 1 large.proof
has out 'it needs a larger --time-limit'
awk 'BEGIN { print "winmove proof 1"; for (i = 0; i < 100000; i++) print "{5} is lost: hutchings" }' >many.proof
run 3 winmove verify --memory 8M many.proof
has err 'need a larger --memory'
run 3 winmove analyze --memory 8M --proof many.proof 4 6
has err 'need a larger --memory'
# The rows solve this loss in 10 MB, and the levels would need 160.
printf 'winmove proof 3\n{22, 24, 32, 57, 106} is lost: scan\n' >by_rows.proof
run 0 winmove verify --memory 64M by_rows.proof
# Here it is the rows that would not fit.
printf 'winmove proof 3\n{16, 17, 90} is lost: scan\n' >by_levels.proof
run 0 winmove verify --threads 1 --memory 64M by_levels.proof

# Many losses that all contradict each other.
awk 'BEGIN { print "winmove proof 1"; for (i = 0; i < 100000; i++) print "{4, " 101 + 2 * i "} is lost: sweep" }' >rivals.proof
run 1 winmove verify --quick rivals.proof
has err 'rivals.proof:4: error: this contradicts line 2'

# The frontier is not checked in full, but its logic must hold, and analyze must believe all of it.
cat "$ROOT"/samples/proofs/opening-*.proof "$ROOT/samples/proofs/frontier.proof" >frontier.proof
run 0 winmove verify --quick frontier.proof
has out 'assumed: nothing'
lacks err 'no right check value'

# Whichever line a proof loses, analyze takes it exactly if a full check does.
cp "$ROOT/tests/formats/version-3.proof" whole.proof
for edit in $(awk 'NR > 1 { print NR "d" }' whole.proof) 's/^{4, 10} repeats from 257.*/{4, 10} repeats from 259 with period 8/'; do
    sed "$edit" whole.proof >edited.proof
    if winmove verify edited.proof >>verdicts 2>&1; then wrong=0; else wrong=1; fi
    run $wrong winmove verify --quick edited.proof
    run $((2 * wrong)) winmove analyze --proof edited.proof 2 3
done
has err 'no line gives a cycle for the position after 4'
has verdicts 'the proof holds'
