#!/bin/sh
# shellcheck source=tests/support/lib.sh
. "$ROOT/tests/support/lib.sh"

run 0 winmove bundle
has out 'UVa 1558'
run 2 winmove bundle poj1134
has err 'did you mean poj1143?'

for problem in poj1143 zoj1039 even-odd; do
    winmove bundle $problem -o $problem.c
    if [ $problem = even-odd ]; then limit=90; else limit=56; fi
    [ "$(wc -l <$problem.c)" -lt $limit ] || fail "$problem is too long"
    ! grep -E '^[a-z].*\);$' $problem.c || fail "$problem has a prototype"
    ! LC_ALL=C grep -En '[^ -~]|#pragma|__attribute__|winmove/' $problem.c || fail "$problem is not plain"
    for standard in c11 c99 c89; do
        run 0 "$CC" -std=$standard -O2 -Wall -Wextra -pedantic -Werror $problem.c -o $problem
    done
done

for pair in poj1143:poj zoj1039:scenario; do
    winmove gen number --all --format "${pair#*:}" >all.in
    winmove all.in >expected
    run 0 "./${pair%:*}" <all.in
    same out expected
done
for size in 1 2 3 4 5 6 7 8 299 300; do
    for seed in 1 2 3 4 5 6; do
        winmove gen cards --count $size --seed $size$seed >deck.in
        run 0 versus deck.in $seed ./even-odd
    done
done

for problem in poj1143 zoj1039 even-odd; do
    run 0 winmove bundle $problem
    same out "$ROOT/samples/submissions/$problem.c"
done

needs_os
winmove gen cards --suite suite
for deck in suite/*.in; do
    run 0 versus "$deck" 1 ./even-odd
    has game.interaction ">$(cat "${deck%.in}.ans")"
done
for problem in poj1143 zoj1039; do
    winmove gen $problem --suite $problem-suite
    for input in "$problem-suite"/*.in; do
        run 0 ./$problem <"$input"
        same out "${input%.in}.ans"
    done
done
