#!/bin/sh
# families.sh [EVERY]: the suite catches each member of the two families that an oracle proves wrong.
# This tries one member in EVERY, in a fixed draw. With 1 it gives the score, and takes some minutes.
# shellcheck source=tests/support/lib.sh
. "$ROOT/tests/support/lib.sh"
needs_os
every=${1:-16}
mkfifo pipe

# passes GAME MEMBER: whether it gets through the whole suite.
passes() {
    for input in "$1"/*.in; do
        if [ "$1" = number ]; then
            "$TOOLS/family_number" "$2" <"$input" | cmp -s - "${input%.in}.ans" || return 1
        else
            # shellcheck disable=SC2094 # the FIFO closes the loop
            "$TOOLS/family_cards" "$2" <pipe | winmove referee "$input" >pipe 2>/dev/null || return 1
        fi
    done
}

for game in number cards; do
    run 0 winmove gen $game --suite $game
    passes $game 0 || fail "the $game solution with no fault fails"
    "$TOOLS/family_$game" >members
    [ "$(wc -l <members)" -gt 100 ] || fail "the family is small"
    awk -v every="$every" 'BEGIN { draw = 31 } NR > 1 && int((draw = draw * 75 % 65537) / 7) % every == 0' members >drawn
    proved=0 caught=0
    while read -r member fault; do
        "$TOOLS/family_$game" "$member" prove >witness || continue
        proved=$((proved + 1))
        if passes $game "$member" </dev/null; then
            echo "not caught: $member, $fault; it fails on $(cat witness)"
        else
            caught=$((caught + 1))
        fi
    done <drawn
    echo "$game: $(wc -l <drawn) members, $proved proved wrong, $caught caught"
    [ $proved -gt 0 ] || fail "no member was proved wrong"
    [ $caught -eq $proved ] || fail "a wrong solution passes the suite"
done
run 1 "$TOOLS/family_number" 0 prove
