#!/bin/sh
# shellcheck source=tests/support/lib.sh
. "$ROOT/tests/support/lib.sh"

run 0 winmove --version
has out 'winmove 3.'
run 0 winmove --help
fits_80_columns out
has out winmove-stress
commands=$(listed_commands)
[ -n "$commands" ] || fail "no commands are listed"
for command in $commands; do
    run 0 winmove "$command" --help
    has out "Usage: winmove $command"
    has out 'Examples:'
    fits_80_columns out
done

run 2 winmove crads
has err 'did you mean "cards"?'
run 2 winmove stress number ./mine
has err 'did you mean the program "winmove-stress"?'
run 2 winmove explain 4 7
has err '"winmove number --explain" or "winmove cards --explain"'
run 2 winmove --stirct
has err 'did you mean --strict?'
run 2 winmove --format senario
has err 'did you mean scenario?'
run 2 winmove --format
has err 'needs a value'
run 2 winmove a.in b.in
has err 'unexpected argument "b.in"'
run 2 winmove missing.in
has err 'missing.in: error:'
is out ''
run 3 winmove .

deck=$ROOT/samples/cards/gcpc1.in
refused '--strict takes no value' --strict=yes
refused '--explain does not go with --convention' --explain --strict --convention plain
refused '--explain does not go with --strict' cards --explain --strict
has_engine || refused 'needs a build with -DWINMOVE_SYLVER=ON' analyze 4 5
refused 'too few arguments' check a.in
refused 'cannot both be stdin' check - -
refused 'missing.out: error:' check "$ROOT/samples/number/poj1143.in" missing.out
refused '--repeats does not go with gen number' gen number --repeats
refused '--seed does not go with play number' play number --seed 1
refused '--count does not go with a deck file' play cards "$deck" --count 3
refused 'unknown game or problem "poker"' play poker
refused '5 is repeated' play number --open 2 5 5
refused 'above the limit of 4000 for an open number' play number --open 2 4001
refused 'the deck must be a file' referee -
winmove gen cards --count 301 >large.in 2>err
refused 'at most 300 cards' play cards large.in
run 3 winmove referee "$deck" --log missing/log
has err 'cannot write missing/log'
feed '-2\n' 2 winmove --format scenario
has err 'cannot be negative'
feed '\0377\03761\0000 \00002\0000\n\00000\0000\n\0000' 2 winmove --strict
has err 'this is UTF-16'
feed '\0377\03761\0000 \00002\0000\n\00005' 2 winmove
has err 'the count is 5'

refused 'a second position' play number '{4,7};{5,8}'

# Nothing that we echo may steer the terminal, or turn the line round.
nasty=$(printf 'a\033[2J\342\200\256b')
echo 'x' >"$nasty.in"
for words in "$nasty" "$nasty.in" "--$nasty" "--format $nasty" "test $nasty.in" "test $nasty" \
    "gen $nasty" "gen cards -o $nasty/x" "play number 4 x$nasty" "check $nasty.in - --convention testlib"; do
    set -f
    # shellcheck disable=SC2086 # a list of words
    winmove $words </dev/null >out 2>&1 || :
    set +f
    has out '<U+001B>'
    ! LC_ALL=C grep -q "$(printf '[\033\256]')" out || fail "a control character is echoed: $words"
done

if [ -w /dev/full ]; then
    to_full_disk() {
        winmove "$@" >/dev/full
    }
    feed '2 2 5\n' 3 to_full_disk
    has err 'cannot write'
    yes '2 2 5' | run 3 to_full_disk
    feed '1\n+ 1\n2\n' 3 to_full_disk cards
    cp "$ROOT"/samples/number/poj1143.* .
    for words in poj1143.in '--explain poj1143.in' 'test poj1143.*' 'play number' --help; do
        # shellcheck disable=SC2086 # a list of words
        run 3 to_full_disk $words </dev/null
        has err 'cannot write the output: No space left on device'
    done
fi
