#!/bin/sh
# shellcheck source=tests/cli/lib.sh
. "$ROOT/tests/cli/lib.sh"
needs_os

for format in poj scenario; do
    run 0 winmove gen number --format $format --suite data/$format
    for input in "data/$format"/*.in; do
        run 0 winmove --strict --format $format "$input"
        same out "${input%.in}.ans"
        same out "${input%.in}.out"
    done
done
[ "$(grep -c '#' data/scenario/*-every-position.ans)" -eq 3515 ] || fail "not every position"

run 0 winmove gen cards --suite data/cards/
for deck in data/cards/*.in; do
    run 0 winmove cards --strict "$deck"
    awk -v side="$(cat "${deck%.in}.ans")" '
        NR == 1 { size = $1; print "size", size; print side, (size > 256 ? "large" : "small") }
        NF == 2 { types[$1 == "+" ? ($2 % 2 ? "flip" : "keep") : ($2 % 2 ? "keep" : "reset")]++
                  print "card", $0; if (seen[$2]++) print "twins" }
        END { print "start", $1; for (type in types) if (types[type] == 300) print "only", type }' "$deck"
done | sort -u >traits
for trait in 'size 1' 'size 2' 'size 3' 'size 65' 'size 299' 'size 300' 'me small' 'me large' \
    'you small' 'you large' 'only flip' 'only keep' 'only reset' twins 'card + 1' 'card * 1' \
    'card + 1000000' 'card * 1000000' 'start 1' 'start 1000000'; do
    grep -qxF "$trait" traits || fail "no deck has: $trait"
done

run 0 winmove test data
has out " passed, 0 failed"
[ "$(grep -c '^ok' out)" -eq "$(find data -name '*.in' | wc -l)" ] || fail "not every test was run"
is err ''
mv out expected
run 0 winmove test data/*/*
same out expected
run 2 winmove gen cards --suite data --seed 1
run 3 winmove gen cards --suite expected/data
