#!/bin/sh
# --dot. The graphs are rendered where Graphviz is installed, and must be if WINMOVE_ALL_TOOLS is set.
# shellcheck source=tests/support/lib.sh
. "$ROOT/tests/support/lib.sh"

# graph NODES VIEW ARGUMENT...: each node obeys the rule of won and lost, as far as it is drawn.
graph() {
    nodes=$1 view=$2
    shift 2
    run 0 winmove "$@" --dot
    [ "$(grep -c 'shape=' out)" -eq "$nodes" ] || fail "it has not $nodes nodes"
    if [ "$view" = whole ]; then lacks out 'so this is only'; else has out "so this is only $view"; fi
    [ -z "$(sed -n 's/^  n[0-9]* \[label="\([a-z]* [0-9]*:\\n\)*\([^("]*\).*/\2/p' out | sed 's/\\n$//' | sort | uniq -d)" ] ||
        fail "a position has two nodes"
    awk '/shape=/ { won[$1] = /shape=box/; cut[$1] = /\(\+[0-9]+ / || /"0 0 0 / }
        / -> / { if (/penwidth/ == won[$3] || (!won[$1] && !won[$3])) exit 1; if (!won[$3]) wins[$1] = 1 }
        END { for (node in won) if (won[node] && !wins[node] && !cut[node]) exit 1 }' out || fail "a node breaks the rule"
    if command -v dot >/dev/null || [ -n "${WINMOVE_ALL_TOOLS:-}" ]; then
        dot -Tsvg out >picture.svg 2>err
        is err ''
        [ "$(grep -c 'class="node"' picture.svg)" -eq "$nodes" ] || fail "dot sees other nodes"
    fi
}

echo 3 2 3 6 >small.in
graph 5 whole small.in
[ "$(grep -c ' -> ' out)" -eq 7 ] || fail "a move is missing"
has out 'n0 -> n3 [label=" 6 ", penwidth'
graph 15 'a winning strategy' "$ROOT/samples/number/poj1143.in"
has out 'case 2:\n2 3'
[ "$(grep -c 'n2 -> ' out)" -eq 3 ] || fail "a winning move of the case is missing"
echo "19 $(seq -s ' ' 2 20)" >large.in
graph 24 'the first levels' large.in
# After the move 5, 15 numbers are open, and 5 of those moves are drawn.
has out '14 16 17 18 19\n(+10 moves)'
for seed in 4 5 6; do
    winmove gen number --seed $seed --force -o cases.in
    run 0 winmove --dot cases.in
    ! grep 'case .*winning move' out || fail "the answer to a case is left out"
done
winmove gen number --all -o all.in
graph 7 whole all.in
has out 'This is for the first 6 of 3514 cases.'
feed '2 2 5\n2 2 x\n' 2 winmove --dot
has out '}'

graph 10 whole cards "$ROOT/samples/cards/gcpc1.in"
has out '[label=" reset ", penwidth'
winmove gen cards --count 300 -o deck.in
graph 24 'the first levels' cards deck.in

if has_engine; then
    graph 8 whole analyze 4 5
    has out '{4 5 11}", shape=oval'
    graph 14 'a winning strategy' analyze 4 7
    graph 24 'the first levels' analyze 16 17
    has out '[label=" 90 ", penwidth'
    refused 'infinitely many' analyze --dot 8 12
    is out ''
    for option in --json --first --any --explain --estimate; do
        refused 'does not go with' analyze --dot $option 4 5
    done
    feed '4 5\n8 12\nx\n4 7\n' 2 winmove analyze --dot
    has out 'line 4:\n{4 7}'
    graph 8 whole analyze --open 2 3 4 6
    has out 'n0 [label="2 3 4 6"'
    # The positions that are only drawn are no part of the proof.
    run 0 winmove analyze --proof plain.proof 4 7
    run 0 winmove analyze --dot --proof drawn.proof 4 7
    same plain.proof drawn.proof
    run 3 winmove analyze --dot --time-limit 0.01 23 29
    is out ''
fi

# The pictures in the docs are of today's graphs.
PATH=$(dirname "$WINMOVE"):$PATH sh "$ROOT/docs/pictures/draw" .
for name in number cards; do
    same $name.dot "$ROOT/docs/pictures/$name.dot"
    has "$ROOT/docs/pictures/$name.svg" "<!-- $(cksum <$name.dot) -->"
done

# A card node says whose turn it is.
run 0 winmove cards --dot "$ROOT/samples/cards/gcpc1.in"
has out '"1 1 1 odd\nfirst to move"'
has out '"1 1 0 even\nsecond to move"'
