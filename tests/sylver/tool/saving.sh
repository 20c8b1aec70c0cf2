#!/bin/sh
# A proof file survives whatever happens to a run, and keeps its owner's bytes.
# shellcheck source=tests/support/lib.sh
. "$ROOT/tests/support/lib.sh"

starts_with() {
    head -c "$(wc -c <"$2")" "$1" | cmp - "$2" || fail "$1 no longer starts with $2"
}

# Cut at any byte, a file is carried on to a whole proof.
run 0 winmove analyze --proof whole.proof 8 10 22
size=$(wc -c <whole.proof)
cuts=$(awk -v size="$size" 'BEGIN { for (i = 1; i < size; i += i < 90 || i > size - 130 ? 1 : 17) print i }')
for cut in $cuts; do
    head -c "$cut" whole.proof | tee before >cut.proof
    run 0 winmove analyze --proof cut.proof 8 10 22
    starts_with cut.proof before
    run 0 winmove verify cut.proof
    has out '{8, 10, 22} is lost'
done
# A crash may also leave zero bytes, which may be more than the reader looks back over.
for cut in 0 5 15 16 30 "$((size - 1))" "$size"; do
    for zeros in 2 20000; do
        { head -c "$cut" whole.proof && head -c $zeros /dev/zero; } | tee before >cut.proof
        run 0 winmove analyze --proof cut.proof 8 10 22
        has err 'cut short'
        starts_with cut.proof before
        run 0 winmove verify cut.proof 8 10 22
        cat before whole.proof >joined.proof
        run 0 winmove verify joined.proof 8 10 22
    done
done
for other in 'notes' 'winmove proofs' 'notes\0000\0000' '\0000\0000notes'; do
    printf '%b' "$other" | tee before >other
    run 2 winmove analyze --proof other 4 6
    same other before
done
printf 'winmove proof 1\n{4, 6} repeats from 5 with period 1' >cut.proof
printf 'winmove proof 1\n{4, 6} repeats from 5 with period 2' >period.proof
for file in cut.proof period.proof; do
    run 0 winmove analyze --proof $file 5
    has err 'the last line is cut short'
    run 0 winmove verify $file
done

printf 'winmove proof 1\n# caf\351\r\n' | tee before >latin.proof
echo mine >latin.proof.part
run 0 winmove analyze --proof latin.proof 4 6
starts_with latin.proof before
is latin.proof.part 'mine\n'
for order in LE BE; do
    printf '\357\273\277winmove proof 1\r\n' | iconv -f UTF-8 -t UTF-16$order | tee before >wide.proof
    run 0 winmove analyze --proof wide.proof 4 6
    starts_with wide.proof before
    run 0 winmove verify wide.proof 4 6
    head -c 75 wide.proof >cut.proof
    run 0 winmove analyze --proof cut.proof 4 6
    run 0 winmove verify cut.proof 4 6
done
run 3 winmove analyze --proof missing/a.proof 4 6
is out ''

run 0 winmove analyze --time-limit 0.2 --proof long.proof 16
run 0 winmove verify --quick long.proof
"$WINMOVE" analyze --time-limit 0 --proof killed.proof 16 >out 2>err &
await grep -qs '^{16}: 14 loses to 8' killed.proof
kill -s KILL $!
wait $! 2>err || :
run 0 winmove analyze --proof killed.proof 4
run 0 winmove verify --quick killed.proof

needs_os

# between COMMAND: runs that between two positions of one run.
between() {
    rm -f edited.proof positions
    mkfifo positions
    "$WINMOVE" analyze --proof edited.proof <positions >out 2>err &
    exec 3>positions
    echo 4 6 >&3
    await grep -qs 'quiet end' edited.proof
    sh -c "$1"
    echo 4 >&3
    exec 3>&-
    wait $! || fail "the run did not survive: $1"
    run 0 winmove verify edited.proof
    has out '{4} is won by 6'
}
between 'echo "winmove proof 1" >older && mv older edited.proof'
between 'rm edited.proof'
between 'printf "{5} is lost: hutchings" >>edited.proof'
has out '{5} is lost'

# In place, and with the file's size and times as they were.
between 'cp -p edited.proof older && sed "s/^{2, 3}/# 2, 3/" older >edit && cat edit >edited.proof &&
    touch -r older edited.proof'

# An edit that breaks the proof ends the run, and what was printed is kept beside it.
for line in oops '{4, 5} is lost: assumed' '{2, 5} is lost: assumed'; do
    rm -f broken.proof* positions
    mkfifo positions
    "$WINMOVE" analyze --proof broken.proof <positions >out 2>err &
    exec 3>positions
    echo 4 6 >&3
    await grep -qs 'quiet end' broken.proof
    echo "$line" >>broken.proof
    echo 4 5 >&3
    exec 3>&-
    ! wait $! || fail "the line was not noticed: $line"
    has out 'winning moves: 11'
    lacks broken.proof '11 wins'
    has broken.proof.unsaved '{4, 5}: 11 wins'
done

# Each result is in the file before it is printed, also where the file is large and has an assumption.
awk 'BEGIN { print "winmove proof 1"; print "{12, 15, 21} is lost: assumed"
             for (i = 67; count < 30000; i += 2) {
                 for (k = 3; k * k <= i && i % k; k += 2) continue
                 if (k * k > i) { print "{" i "} is lost: hutchings"; count++ } } }' >batch.proof
rm -f positions
mkfifo positions
"$WINMOVE" analyze --json --proof batch.proof <positions >out 2>err &
exec 3>positions
awk 'BEGIN { for (i = 5; i < 60; i += 2) print 4, i }' >&3
await grep -qs '"chosen": .4, 59' out
kill -s KILL $!
wait $! 2>err || :
exec 3>&-
[ "$(grep '^{4, [0-9]*}: .* wins' batch.proof | cut -d : -f 1 | sort -u | wc -l)" -eq 28 ] ||
    fail "a result was printed and not saved"

for _ in 1 2 3 4 5; do
    rm -f shared.proof
    for first in 4 6 8; do
        { awk -v a=$first 'BEGIN { for (b = 10; b < 24; b++) if (b % a) print a, b }' |
            winmove analyze --any --threads 1 --proof shared.proof >/dev/null || echo failed >failed; } &
    done
    wait
    [ ! -e failed ] || fail "one of several runs on a file failed"
    run 0 winmove verify --quick shared.proof
    [ -z "$(sort shared.proof | uniq -d)" ] || fail "a line was added twice"
done

"$WINMOVE" analyze --time-limit 0 --proof ended.proof 16 >out 2>err &
await grep -qs '^{16}: 14 loses to 8' ended.proof
kill -s TERM $!
code=0
wait $! 2>/dev/null || code=$?
[ $code -eq 143 ] || fail "SIGTERM gave the exit code $code"
has out 'position: {16}'

run 0 winmove analyze --proof small.proof 4 5
cp small.proof before
full_disk() (
    ulimit -f 1
    winmove analyze --proof small.proof 14 16 2>&1 || echo "exit $?"
)
full_disk | cat >out
has out 'error: cannot write small.proof'
has out 'winning moves: 8 12'
has out 'exit 3'
same small.proof before
[ ! -e small.proof.unsaved ] || fail "a full disk was asked for a second file"
lacks out unsaved
run 3 winmove analyze --proof /dev/null 4 6
ln -s target.proof link.proof
run 0 winmove analyze --proof link.proof 4 6
ln target.proof hard.proof
run 0 winmove analyze --proof hard.proof 4
has target.proof '{4}: 6 wins'
[ -h link.proof ] || fail "the link was replaced"

printf 'winmove proof 3\n{4, 6}: 5\240loses to 7\n' | tee before >stray.proof
run 2 winmove analyze --proof stray.proof 4 6
has err 'stray.proof:2:10: error: this byte is not UTF-8: save the file as UTF-8'
same stray.proof before
