#!/bin/sh
# No command replaces a user's file unasked, or ever replaces one of its own inputs.
# shellcheck source=tests/support/lib.sh
# shellcheck disable=SC2016 # the solutions' own shells expand their variables
. "$ROOT/tests/support/lib.sh"
# shellcheck source=tests/support/output_rules.sh
. "$ROOT/tests/support/output_rules.sh"
printf '1\n+ 1\n2\n' | tee deck.in >deck.copy
printf 'me\n+ 1\n' | tee moves >moves.copy

keeps_to_the_rules winmove bundle poj1143 -o
keeps_to_the_rules winmove gen number --count 5000 -o
keeps_to_the_rules winmove gen cards -o
keeps_to_the_rules winmove referee deck.in --log

# Each refusal comes before work that would never end.
echo mine >mine
run 2 winmove gen number --count 1000000000000 -o mine
run 2 winmove referee deck.in --log mine <moves
is out ''
is mine 'mine\n'

# A log that differs only in the play is found out too late for that, but the verdict is kept.
run 0 winmove referee deck.in --log game <moves
feed 'you\n' 2 winmove referee deck.in --log game
has err 'the verdict was wrong answer'
has game '>me'

ln -s deck.in link.in
ln deck.in hard.in
for name in deck.in ./deck.in link.in hard.in; do
    run 2 winmove referee deck.in --force --log $name <moves
    has err 'is an input of this run'
    run 3 winmove referee --convention testlib deck.in $name <moves
    run 3 winmove referee --convention testlib deck.in log answer $name <moves
done
same deck.in deck.copy
cp "$ROOT"/samples/number/poj1143.* .
cp poj1143.out poj1143.ans
for name in poj1143.in poj1143.out poj1143.ans; do
    run 3 winmove check --convention testlib poj1143.in poj1143.out poj1143.ans $name
    has err 'is an input of this run'
done
run 0 winmove check poj1143.in poj1143.ans
same poj1143.out poj1143.ans

# A judge's own names are replaced, as it expects.
echo 'an older and much longer message than ours' | tee log report >judgemessage.txt
run 0 winmove referee --convention testlib deck.in log answer report <moves
is log '<1\n<+ 1\n<2\n>me\n>+ 1\n'
lacks report older
run 42 winmove check --convention kattis poj1143.in answer ./ <poj1143.out
is judgemessage.txt 'accepted: 3 cases\n'

# shellcheck disable=SC2094 # that is the mistake under test
run 2 winmove referee deck.in --force --log moves <moves
same moves moves.copy
echo earlier >appended
winmove gen cards --count 1 -o /dev/stdout >>appended
[ "$(wc -l <appended)" -eq 4 ] || fail "/dev/stdout was not added to"

# The disk fills up in the middle of a file.
run 3 with_room 1 winmove gen number --count 5000 -o half
[ ! -e half ] || fail "half a file was left"
run 3 with_room 1 winmove gen number --count 5000 -o mine --force
is mine 'mine\n'

needs_os
: >empty
run 3 with_room 1 winmove gen number --count 5000 -o empty
is empty ''
if [ -w /dev/full ]; then
    run 3 sh -c '"$0" referee deck.in --log mine --force >/dev/full' "$WINMOVE" <moves
    is mine 'mine\n'
fi
echo theirs >theirs
if chown 1:1 theirs 2>/dev/null; then
    run 0 winmove gen cards -o theirs --force
    [ -n "$(find theirs -user 1 -group 1)" ] || fail "the file has lost its owners"
fi
if setfacl -m u:2:rw,g::- theirs 2>/dev/null; then
    getfacl -n theirs >before
    run 0 winmove gen number -o theirs --force
    getfacl -n theirs | same - before
fi

run 3 with_room 8 winmove gen number --suite cut
[ -z "$(ls -A cut)" ] || fail "a part of a suite was left"
run 0 winmove gen number --suite cut
cp -R cut whole
run 3 with_room 8 winmove gen number --suite cut --seed 2 --force
run 0 diff -r cut whole

has_draft() {
    [ -n "$(find . -name '.winmove-*')" ]
}
for signal in INT TERM HUP KILL; do
    (ulimit -f 4000000 && exec "$TOOLS/signals" "$WINMOVE" gen number --count 1000000000000 -o mine --force) &
    until has_draft; do kill -0 $! || fail "gen has ended"; done
    kill -s $signal $!
    ! wait $! 2>/dev/null || fail "an interrupted run has succeeded"
    is mine 'mine\n'
    [ $signal = KILL ] || no_draft_is_left
done
rm .winmove-*
# A suite's pipe is written last, so no draft is left if the run is ended while it waits there.
piped=$(cd whole && echo 008-*.in)
rm cut/001-* "cut/$piped"
mkfifo "cut/$piped"
"$WINMOVE" gen number --suite cut &
await sh -c 'test -s cut/001-*.out'
kill $!
! wait $! 2>/dev/null || fail "an interrupted run has succeeded"
no_draft_is_left
"$WINMOVE" gen number --suite cut &
same "cut/$piped" "whole/$piped"
wait $!

# A game that is cut off leaves the older log.
mkfifo silent
exec 3<>silent
"$WINMOVE" referee deck.in --log mine --force <&3 >dealt &
await test -s dealt
kill $!
wait $! 2>/dev/null || :
is mine 'mine\n'
no_draft_is_left

ln -s not-yet dangling
run 0 winmove bundle poj1143 -o dangling
[ -L dangling ] || fail "a link was replaced"
has not-yet 'int main'
run 3 winmove gen number --count 1000000000000 -o ''

# A file that the system cannot describe may have any content.
if [ -e "$TOOLS/libblind_stat.so" ]; then
    run 3 env LD_PRELOAD="$TOOLS/libblind_stat.so" ASAN_OPTIONS=verify_asan_link_order=0 \
        "$WINMOVE" bundle poj1143 -o mine
    has err 'cannot write mine: Value too large'
    is mine 'mine\n'
fi

# However early a signal comes, it leaves no draft.
if [ -e "$TOOLS/libearly_signal.so" ]; then
    mkdir early
    for words in 'bundle poj1143 -o early/file' 'gen number -o early/file' 'gen number --suite early' \
        'referee deck.in --log early/file' 'check --convention kattis poj1143.in answer early/'; do
        # shellcheck disable=SC2086 # a list of words
        run 143 env LD_PRELOAD="$TOOLS/libearly_signal.so" ASAN_OPTIONS=verify_asan_link_order=0 \
            "$WINMOVE" $words <moves
        no_draft_is_left
    done
    [ -z "$(find early -name '001-*')" ] || fail "an interrupted suite was written"
fi

# A file that appears during the work stays.
run 1 stress number --keep late sh -c 'echo mine >late'
is late 'mine\n'

run 0 winmove gen cards --suite suite
run 0 winmove gen cards --suite suite
rm suite/001-*
final=$(find suite -name '082-*.ans')
echo mine >"$final"
run 2 winmove gen cards --suite suite
is "$final" 'mine\n'
[ -z "$(find suite -name '001-*')" ] || fail "a part of a refused suite was written"
run 0 winmove gen cards --suite suite --force
run 0 winmove test suite

cp "$TOOLS/faulty_number" solution
echo './solution never-20' >solution.sh
for words in 'solution ./solution' './solution.sh sh solution.sh' 'solution solution' \
    'solution.sh sh -c .${IFS}./solution.sh' 'solution.sh python3 -m solution'; do
    # shellcheck disable=SC2086 # a list of words
    run 2 stress number --force --keep $words
    has err 'is an input of this run'
    lacks err round
done
same solution "$TOOLS/faulty_number"
run 2 stress number --keep mine ./solution never-20
has err 'mine exists and has other content'
lacks err round
run 3 stress number --keep missing/file ./solution
lacks err round
run 1 stress number --keep mine --force ./solution never-20
lacks mine mine

# kept_in FILE ARGUMENT...
kept_in() {
    name=$1
    shift
    run 1 stress number "$@"
    has out "the failing input is in $name"
    has out "--input $name "
}
kept_in winmove-failure.in ./solution never-20
cp winmove-failure.in before
kept_in winmove-failure-2.in ./solution crash
kept_in winmove-failure-3.in ./solution silent-on-repeat
kept_in winmove-failure.in ./solution never-20
kept_in winmove-failure-2.in --input winmove-failure-2.in ./solution crash
kept_in winmove-failure-3.in --force --input winmove-failure.in --input winmove-failure-3.in ./solution silent-on-repeat
same winmove-failure.in before
kept_in mine --keep mine ./solution never-20
kept_in mine-2 --keep mine ./solution crash
kept_in winmove-failure.in --force ./solution crash
same winmove-failure.in winmove-failure-2.in
