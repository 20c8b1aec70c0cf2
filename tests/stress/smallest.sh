#!/bin/sh
# winmove-stress reports the smallest input that fails, and explains it.
# shellcheck source=tests/support/lib.sh
# shellcheck disable=SC2016 # the solutions' own shells expand their variables
. "$ROOT/tests/support/lib.sh"
number=$TOOLS/faulty_number cards=$TOOLS/faulty_cards

# shrinks_to INPUT ARGUMENT...
shrinks_to() {
    input=$1
    shift
    run 1 unhurried_stress --force "$@"
    is winmove-failure.in "$input"
}

shrinks_to '2 2 3\n0\n' number "$number" counts-1
has out 'So 2 loses, to the reply 3.'
has out 'Choosing 3 removes 3, and leaves nothing.'
shrinks_to '2 2 4\n0\n' number "$number" adds-once
has out 'Choosing 2 removes 2, 4=2*2, and leaves nothing.'
shrinks_to '2 2 5\n0\n' number "$number" only-multiples
has out 'Choosing 2 removes 2, 5=3+2, and leaves nothing.'
has out 'So 2 wins: the opponent has no move.'
shrinks_to '10 2 3 4 5 6 8 9 10 13 20\n0\n' number "$number" never-20
has out 'So 20 wins, since every reply loses: 2 loses to 3, 3 to 2, 4 to 13,'

# No position with fewer open numbers fails, by the checker's own word.
winmove gen number --all | awk '$1 < 10' >smaller.in
"$number" never-20 <smaller.in >smaller.out
run 0 winmove check smaller.in smaller.out
has out '476 cases'

# The same comes of a large input, and in the other format.
winmove gen number --count 3000 -o large.in
shrinks_to '2 2 5\n0\n' number --input large.in "$number" only-multiples
shrinks_to '1\n3\n2 3 6\n' zoj1039 sh -c '"$0" --format scenario | sed "s/ 6\.$/./"' "$WINMOVE"

# A second case stays only if the bug needs it, and so does a disorder.
shrinks_to '1 2\n1 2\n0\n' number "$number" silent-on-repeat
shrinks_to '1 2\n1 3\n0\n' number "$number" keeps-open
shrinks_to '2 3 2\n0\n' number "$number" last-is-largest
has out '(open: 3 2)'
shrinks_to '5 2 3 4 7 8\n0\n' number --time-limit 0.2 "$number" loops

# The search hurries, but a small input that only fails when hurried is not blamed.
printf '2 2 3\n0\n' >two.in
shrinks_to '2 2 3\n0\n' number --time-limit 1 --input two.in sh -c \
    'read -r count _; if [ "$count" = 1 ]; then sleep 2; echo 1 2 | "$0"; else sleep 99; fi' "$WINMOVE"
has out 'a smaller input may fail too'

shrinks_to '1\n* 1\n1\n' cards "$cards" always-you
has out 'It could win by moving first: 1, >* 1 = 1, which is odd.'
winmove gen cards --count 300 --seed 5 -o large.deck
for options in '' '--input large.deck'; do
    # shellcheck disable=SC2086 # a list of words
    run 1 unhurried_stress cards --force $options "$cards" greedy
    [ "$(head -n 1 winmove-failure.in)" = 3 ] || fail "the deck is not the smallest"
    ! grep '[5-9]' winmove-failure.in || fail "the values are not the smallest"
    lacks out 'may fail too'
    run 1 sh -c "$(sed -n 's/^to repeat it: //p' out)"
    has out 'The solution moves second, and so needs an even value.'
    grep -q '^It loses, even with best play from here: .*, >\* . = .*, <+ . = ' out || fail "the lost game is not shown"
    grep -q '^It could win: .*, >+ . = .*, <\* . = .*, which is even\.$' out || fail "the won game is not shown"
done

# The report shows the input, and says when a case needs an earlier one.
run 1 unhurried_stress number --force "$number" keeps-open
has out '  the input: open 2, then open 3'
has out 'The last case passes alone'
run 1 stress number --force "$number" crash
has out '  the input: open 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16'
lacks out 'passes alone'

# This bug shows only in the first case of a file, and so never on the ladder.
shrinks_to '6 2 4 5 7 10 13\n0\n' number "$number" cold-memo
lacks out 'may fail too'

# A deck shrinks by its counts, to another mix if need be. These keys have 100 and 256 places for flips.
for places in 100 256; do
    member=$("$TOOLS/family_cards" | sed -n "s/ a key's fields are narrow.*variant 0, value $places)//p")
    run 1 unhurried_stress cards --force "$TOOLS/family_cards" "$member"
    has out "shrunk to $((places + 2)) cards"
    has out "that is 1 keep, $places flips and 1 reset, with an "
    has out 'a smaller input may fail too'
    # The second takes thousands of runs, and a sanitizer makes each slow.
    if grep -q __asan_init "$WINMOVE-stress"; then break; fi
done

# Out of time, the search keeps the best that it has, and says so. A class gets the same time.
mkdir class
printf '#!/bin/sh\nexec "%s" counts-1\n' "$number" >class/ann
chmod +x class/ann
run 1 stress number --force --shrink-time 0.000001 --input large.in class/ann
has out 'a smaller input may fail too'
[ "$(wc -l <winmove-failure.in)" -gt 2 ] || fail "the search went on"
run 1 stress number --shrink-time 0.000001 --input large.in class
has out '(or a smaller one)'
run 2 stress number --shrink-time 0 class
