#!/bin/sh
# analyze --work. tests/sylver/engine/store.c damages records at random.
# shellcheck source=tests/support/lib.sh
. "$ROOT/tests/support/lib.sh"

# A stored folder of version 1 holds all that this scan needs, its cycle too.
cp -R "$ROOT/tests/formats/work-1" stored
run 0 winmove analyze --stats --work stored --proof stored.proof 8 10 22
has out 'outcome: loss'
grep -q '^0 positions solved' err || fail "the stored rows were not used"
run 0 winmove verify stored.proof 8 10 22

# Whichever record is lost, the answer and its proof are whole.
for record in stored/*.*; do
    rm -rf lacking lacking.proof
    cp -R stored lacking
    rm "lacking/${record#*/}"
    run 0 winmove analyze --work lacking --proof lacking.proof 8 10 22
    has out 'outcome: loss'
    run 0 winmove verify lacking.proof 8 10 22
done

refused '--work needs a folder' analyze --work 16 20 34
refused '--work needs a value' analyze --work --time-limit 0 16 20 34
[ ! -e 16 ] || fail "a number became a folder"

mkdir mine
echo notes >mine/notes.txt
echo 'winmove work 2' >stored/winmove-work
refused 'a work folder of another version' analyze --work stored 4 6
echo junk >stored/winmove-work
refused 'has a damaged file winmove-work' analyze --work stored 4 6
printf 'winmove w' >stored/winmove-work
run 0 winmove analyze --work stored 4 6
is stored/winmove-work 'winmove work 1\n'

needs_os
refused 'holds other files' analyze --work mine 4 6
[ "$(ls mine)" = notes.txt ] || fail "a foreign folder was changed"
run 3 winmove analyze --work missing/work 4 6
mkdir home
echo mine >home/.profile
refused 'holds other files' analyze --work home 4 6
refused 'holds other files' verify --work home stored.proof
[ "$(ls -A home)" = .profile ] || fail "a foreign folder was changed"

# A pipe or a link in place of a record is damage, and is replaced.
for record in stored/*.early; do
    rm "$record"
    mkfifo "$record" "$record.new"
done
ln -sf ../mine/notes.txt stored/e.facts
run 0 winmove analyze --work stored 8 10 22
has out 'outcome: loss'
[ -f stored/e.early ] || fail "a pipe was kept"
is mine/notes.txt 'notes\n'

# After kill -9 the same command goes on. Meanwhile a second run is turned away.
"$WINMOVE" analyze --time-limit 0 --work kept 16 54 >/dev/null 2>&1 &
has_saved_parts() {
    [ "$(find kept -name '*.early' 2>/dev/null | wc -l)" -gt 50 ]
}
await has_saved_parts
refused 'is in use by another run' analyze --work kept 4 6
kill -s KILL $!
wait $! 2>/dev/null || :
run 0 winmove analyze --time-limit 0 --work kept 16 20 34
has out 'outcome: loss'
run 0 winmove analyze --stats --time-limit 0 --work kept 16 20 34
grep -Eq '^0 positions| 0% in the scan' err || fail "the scan was repeated"

# A full disk stops the run, and what was saved still counts.
full_disk() (
    ulimit -f 4
    winmove analyze --time-limit 0 --work full 16 20 34 2>&1 || echo "exit $?"
)
full_disk | cat >out
has out 'error: cannot write full/'
has out 'the same command goes on'
has out 'exit 3'
[ -z "$(find full -name '*.new')" ] || fail "half a record was left"
[ -n "$(find full -name '*.early')" ] || fail "nothing was kept"
run 0 winmove analyze --time-limit 0 --work full 16 20 34
has out 'outcome: loss'

# A record of facts is small enough to wait in a buffer, so only closing its file fails.
nearly_no_disk() (
    ulimit -f 1
    winmove analyze --work tiny 4 6 2>&1 || :
)
nearly_no_disk | cat >out
has out 'error: cannot write tiny/'
[ -z "$(find tiny -name '*.facts')" ] || fail "half a record was kept"

# A shortage of memory points to --work, unless that is in use.
run 3 winmove analyze --time-limit 0 --memory 2M 16 20 34
has err '--work DIR'
run 3 winmove analyze --time-limit 0 --memory 1M --work full 16 28 50
lacks err '--work DIR'
