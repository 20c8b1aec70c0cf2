#!/bin/sh
# shellcheck source=tests/cli/lib.sh
. "$ROOT/tests/cli/lib.sh"
deck=$ROOT/samples/cards/gcpc1.in

for seed in 1 2 3 4 5 6 7 8; do
    run 0 versus "$deck" $seed winmove cards
    has err accepted
    run 0 winmove test game.interaction
    sed -n 8p game.interaction >>replies
done
[ "$(sort -u replies | wc -l)" -eq 2 ] || fail "the seed does not vary the referee's play"
winmove gen cards --count 20000 --repeats >large.in 2>err
run 0 versus large.in 1 winmove cards

# The contest's own sample opens with a move that loses against perfect play.
feed 'me\n+ 2\n* 4\n' 1 winmove referee "$deck"
is err 'wrong answer: move 1, "+ 2", loses: "* 4" would have won\n'
is out '3\n+ 7\n* 4\n+ 2\n1\n+ 7\n'
feed 'you\n' 1 winmove referee "$deck"
has err 'choosing "you" loses: "me" would have won'
feed 'me\n+ 3\n' 1 winmove referee "$deck"
has err 'move 1 is illegal: "+ 3" is not on the table'
feed 'me\n*4\n' 1 winmove referee "$deck"
has err 'unreadable output for move 1'
feed 'me\n' 1 winmove referee "$deck"
has err 'exited or closed its output before move 1'
yes | run 1 winmove referee "$deck"
has err 'expected "me" or "you", found "y"'

# A solution that has closed its input by the time of the referee's last card.
printf '2\n+ 2\n+ 2\n1\n' >even.in
run 0 versus even.in 1 sh -c 'head -n 4 >/dev/null; exec <&-; printf "me\n+ 2\n"'

feed 'me\n+ 2\n' 0 winmove referee even.in --log log
is log '<2\n<+ 2\n<+ 2\n<1\n>me\n>+ 2\n<+ 2\n'
needs_os
feed 'me\n+ 2\njunk\n' 1 winmove referee even.in
has err 'output after the last card'
