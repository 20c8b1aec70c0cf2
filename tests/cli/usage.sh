#!/bin/sh
# shellcheck source=tests/cli/lib.sh
. "$ROOT/tests/cli/lib.sh"

run 0 winmove --version
has out 'winmove 1.'
run 0 winmove --help
fits_80_columns out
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

if [ -w /dev/full ]; then
    to_full_disk() {
        winmove "$@" >/dev/full
    }
    feed '2 2 5\n' 3 to_full_disk
    has err 'cannot write'
    yes '2 2 5' | run 3 to_full_disk
    feed '1\n+ 1\n2\n' 3 to_full_disk cards
    run 3 to_full_disk --help
fi
