#!/bin/sh
# Every view of an answer names its assumptions. The options come from the help, so a new one is tried too.
# shellcheck source=tests/support/lib.sh
. "$ROOT/tests/support/lib.sh"

# 11 wins this position, so nothing but the assumption can make it look lost.
printf 'winmove proof 3\n{9, 10, 12} is lost: assumed\n' >assumed.proof
open='2 3 4 5 6 7 8 11 13 14 15 16 17 23 25 26 35'

# Each option of the command, with a value if it takes one.
options_of() {
    winmove "$1" --help | sed -n 's/^  \(-[-a-z]*\( [A-Z][A-Z]*\)\{0,1\}\)  .*/\1/p' |
        sed '/--help/d; /--proof/d; s/ N$/ 40/; s/ SIZE$/ 64M/; s/ DIR$/ folder/; s/ FILE$/ file/'
}

names_assumption() {
    grep -Eq '[Aa]ssume[sd].*[{[]9, 10, 12[]}]' out || fail "the assumption is not named"
}

mkdir folder
options_of analyze >options
has options --dot
while read -r option; do
    cp assumed.proof copy.proof
    position='9 10 12'
    [ "$option" != --open ] || position=$open
    # shellcheck disable=SC2086 # lists of words
    if [ "$option" = --estimate ]; then
        refused 'does not go with' analyze --proof copy.proof $option $position
    else
        run 0 winmove analyze --proof copy.proof $option $position
        names_assumption
        feed "$position\n2 3\n" 0 winmove analyze --proof copy.proof $option
        names_assumption
    fi
done <options

rm -r folder
mkdir folder
options_of verify >options
has options --quick
while read -r option; do
    for position in '' '9 10 12' '9 10'; do
        rm -f file
        # shellcheck disable=SC2086 # lists of words
        run 0 winmove verify assumed.proof $option $position
        names_assumption
    done
done <options
echo '{31, 32, 35} is lost: sweep' | cat assumed.proof - >large.proof
run 3 winmove verify --memory 8M large.proof
names_assumption

# A true assumption further into the game, which the outcome does not need.
printf 'winmove proof 3\n{5, 9, 31} is lost: assumed\n' >later.proof
for option in --dot --explain; do
    cp later.proof copy.proof
    run 0 winmove analyze --proof copy.proof $option 5 9
    grep -q '[Aa]ssumes.*{5, 9, 31}' out || fail "the assumption is not named"
done
run 0 winmove analyze --proof later.proof --dot 5 7
lacks out assumes
