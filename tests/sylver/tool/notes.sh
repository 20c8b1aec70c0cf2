#!/bin/sh
# verify --work. tests/sylver/verify/solvers.c damages a note in every byte.
# shellcheck source=tests/support/lib.sh
. "$ROOT/tests/support/lib.sh"
small=$ROOT/tests/formats/version-3.proof stored=$ROOT/tests/formats/notes-1
all_solved='solved again: 3 finite losses and 5 cycles'

# The stored notes are those of release 2.0.0, from a 64-bit machine that puts the least byte first. A
# checker that writes any other byte may mean something else by them. If it does, raise NOTES_VERSION,
# store a folder of the new notes, and expect these to be outdated.
cp -R "$stored" old
run 0 winmove verify --work old "$small"
if [ "$(getconf LONG_BIT)" = 64 ] && [ "$(printf '\1\0' | od -An -td2 | tr -d ' ')" = 1 ]; then
    has out 'solved again: 0 finite losses and 0 cycles'
    has out 'believed: the notes that old already held, for 3 finite losses and 5 cycles'
    mkdir new
    run 0 winmove verify --work new "$small"
    has out "$all_solved"
    run 0 diff -r new "$stored"
fi

# Notes of another version are never believed.
echo 'winmove check 2' >old/winmove-work
refused 'a work folder of another version' verify --work old "$small"
needs_os
echo 'winmove check 0' >old/winmove-work
echo mine >old/my.rows
run 0 winmove verify --work old "$small"
has err 'the notes in old are from an older checker'
has out "$all_solved"
lacks out believed
same old/winmove-work "$stored/winmove-work"
is old/my.rows 'mine\n'
echo 'winmove check 0' >old/winmove-work
echo 'winmove proof 3' >empty.proof
run 0 winmove verify --work old empty.proof
[ -z "$(find old -name '*.lost')" ] || fail "an old note passes for a new one"

# The report counts what was done.
run 0 winmove verify --quick --work quick "$small"
run 0 winmove verify --work quick "$small"
has out "$all_solved"
lacks out believed
rm quick/*.lost
run 0 winmove verify --work quick "$small"
has out 'for 3 finite losses and 5 cycles, with the rows of '
rm quick/*.rows
run 0 winmove verify --work quick "$small"
has out 'solved again: 0 finite losses and 5 cycles'
has out 'for 3 finite losses and 0 cycles'
# A part whose noted rows end too soon is solved on.
printf 'winmove proof 3\n{4, 6} repeats from 2001 with period 4\n' >later.proof
run 0 winmove verify --work quick later.proof
has out 'solved again: 0 finite losses and 1 cycle'
for note in quick/*.*; do
    echo damaged >"$note"
done
cat "$small" "$small" | grep -v repeats | cat - "$small" >thrice.proof
run 0 winmove verify --work quick thrice.proof
has out "$all_solved"
lacks out believed

# A check goes on from its own notes, and believes no damaged one. This false claim needs the noted rows.
run 0 winmove verify --quick -o part.proof "$ROOT/samples/proofs/opening-16.proof" 16 20
run 0 winmove analyze --work full 4 6
refused "the other command's work folder" verify --work full part.proof
run 0 winmove verify --work notes part.proof
has out 'solved again: 75 finite losses and 14 cycles'
refused "the other command's work folder" analyze --work notes 4 6
touch before
sleep 1
run 0 winmove verify --work notes part.proof
has out 'believed: the notes that notes already held'
has out 'solved again: 0 finite losses and 0 cycles'
has out '{16, 20} is won by 34'
[ -z "$(find notes -name '*.*' -newer before)" ] || fail "something was solved again"
printf 'winmove proof 3\n{16, 20, 34, 101} is lost: scan\n' >false.proof
run 1 winmove verify --work notes false.proof
run 1 winmove verify --work notes false.proof
for note in notes/*.rows; do
    { head -c 88 "$note" && tail -c +89 "$note" | tr '\2' '\3'; } >damaged
    mv damaged "$note"
done
run 0 winmove verify --work notes part.proof
full_notes() (
    ulimit -f 4
    winmove verify --work full-notes part.proof 2>&1 || echo "exit $?"
)
full_notes | cat >out
has out 'its work could not be saved'
has out 'exit 3'
