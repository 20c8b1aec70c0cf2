#!/bin/sh
# The plain checker and verify get the same true, false and mutilated proofs, and must agree.
# shellcheck source=tests/support/lib.sh
. "$ROOT/tests/support/lib.sh"
plain_check=$(dirname "$WINMOVE")/plain_check

# agree FOLDER HOLDS FAILS: on each proof there. At least that many must hold, and that many fail.
agree() {
    held=0 failed=0
    for proof in "$1"/*; do
        if winmove verify --threads 1 "$proof" >theirs 2>&1; then verdict=0; else verdict=$?; fi
        cp "$proof" background
        run $verdict "$plain_check" "$proof"
        case $verdict in
        0) held=$((held + 1)) ;;
        1) failed=$((failed + 1)) ;;
        *) fail "neither checker finishes" ;;
        esac
    done
    echo "$1: $held hold, and $failed fail"
    [ $held -ge "$2" ] || fail "too few proofs hold"
    [ $failed -ge "$3" ] || fail "too few proofs fail"
}

# proofs FOLDER PROGRAM [FILE]: runs awk, in which each call of proof(CLAIMS) writes one file there.
# Its random numbers are its own, so that they are the same with every awk.
proofs() {
    mkdir "$1"
    awk -v folder="$1" '
        function proof(claims,    file) {
            file = folder "/" ++count
            print "winmove proof 3\n" claims >file
            close(file)
        }
        function below(bound) {
            seed = (seed * 75 + 74) % 65537
            return seed % bound
        }
        function with_line(place, text,    i, claims) {
            for (i = 2; i <= NR; i++)
                if (i != place || text != "")
                    claims = claims (claims ? "\n" : "") (i == place ? text : line[i])
            proof(claims)
        }
        { sub(/ # check.*/, ""); line[NR] = $0 }
        '"$2" "${3:-/dev/null}"
}

mkdir true
for position in '16 20' '16 22' '18 8' '18 15' '18 20' '18 21' '18 38' '36 8' '36 34'; do
    # shellcheck disable=SC2086 # a list of numbers
    run 0 winmove verify --quick -o "true/$position" "$ROOT/samples/proofs/opening-${position% *}.proof" $position
done
for version in 1 2 3; do
    run 0 winmove verify --quick -o true/$version "$ROOT/tests/formats/version-$version.proof"
done
run 0 winmove analyze --any --proof late.proof 8 30 34 52
run 0 winmove verify --quick -o true/late late.proof
cat true/1 true/2 >true/joined
agree true 14 0

# Random positions are nearly all won, so each comes with the position after a winning move.
proofs nothing 'END {
    for (i = 0; i < 150; i++) {
        least = 4 + below(7)
        print least, least + 1 + below(2), least + 3 + below(20), 9 + 2 * below(i % 3 ? 10 : 120)
    }
    # These have open even numbers above 128, which take the second word of a set.
    for (odd = 47; odd < 85; odd += 6)
        print 4, odd "\n" 3, 2 * odd - 45 + (odd % 3 == 0)
}' >positions
run 0 winmove analyze --first <positions
# shellcheck disable=SC2016 # awk's own field
proofs finite '
    sub(/^position: /, "") { position = $0; proof(position " is lost: scan") }
    /^winning moves: [0-9]/ { sub(/}/, ", " $3 "}", position); proof(position " is lost: scan") }' out
agree finite 120 120

# The moves 393 and 405 win in {8,30,34,52}, long after most parts are dead.
proofs late 'END { for (odd = 381; odd < 420; odd += 2) proof("{8, 30, 34, 52, " odd "} is lost: sweep") }'
agree late 2 18

proofs theorems 'END {
    for (n = 2; n < 72; n++) {
        proof("{" n "} is lost: hutchings")
        if (n < 20) {
            proof("{" n "} is lost: quiet end")
            proof("{4, " n "} is lost: pairing")
            proof("{8, " n "} is lost: pairing")
            proof("{10, " n "} is lost: hutchings")
        }
        proof("{8, 12, " n "} is lost: pairing")
        proof("{8, 12, " n ", " n + 2 + n % 3 "} is lost: pairing")
    }
}'
agree theorems 50 150

# A cycle with any start and period, after lines for the children that live.
proofs cycles 'END {
    children = "{4, 6} repeats from 9 with period 4\n{4, 10} repeats from 257 with period 8\n"
    for (start = 2; start < 24; start++)
        for (period = 2; period <= 8; period += 1 + (period > 3))
            proof("{4, 6} repeats from " start " with period " period)
    for (start = 7; start < 40; start += 2) {
        proof("{4, 6} repeats from 21 with period 4\n{4, 10} repeats from " start " with period 8")
        proof("{4, 6} repeats from 9 with period 4\n{4, 10} repeats from " start " with period 8")
    }
    for (start = 9; start < 30; start += 2)
        proof("{4, 6} repeats from 5 with period 4\n{4, 10} repeats from 9 with period 8\n" \
              "{8, 10, 12, 14} repeats from " start " with period 8")
    for (period = 2; period <= 24; period += 2)
        proof(children "{8, 10, 12, 14} repeats from 257 with period " period)
    for (even = 2; even < 40; even += 2)
        proof(children "{6, " even ", " even + 2 "} repeats from 257 with period 48")
    # The last period holds for a while, but not until those of the children come round together.
    split("4 8 8 8 24 24 72 72", periods)
    for (i = 1; i <= 8; i++)
        family = family "{4, " 4 * i + 2 "} repeats from 257 with period " periods[i] "\n"
    proof(family "{4, 38} repeats from 289 with period 32")
}'
agree cycles 25 100

# Between them these two have every kind of ground.
for position in '8 14' '12 15 18'; do
    # shellcheck disable=SC2086 # a list of numbers
    run 0 winmove analyze --proof "$position.found" $position
    run 0 winmove verify -o "$position" "$position.found"
    proofs "changed $position" 'END {
        split("scan,hutchings,quiet end,cycle,pairing", reasons, ",")
        for (place = 2; place <= NR; place++) {
            with_line(place, "")
            with_line(place, substr(line[place], 1, 1 + below(length(line[place]) - 1)))
            done = ""
            for (rest = line[place]; match(rest, /[0-9]+/); rest = substr(rest, RSTART + RLENGTH)) {
                done = done substr(rest, 1, RSTART - 1)
                number = substr(rest, RSTART, RLENGTH)
                with_line(place, done (number + 1 + below(2)) substr(rest, RSTART + RLENGTH))
                done = done number
            }
            for (reason = 1; reason <= 5; reason++) {
                text = line[place]
                if (sub(/lost: .*/, "lost: " reasons[reason], text))
                    with_line(place, text)
            }
        }
    }' "$position"
    agree "changed $position" 3 60
done

# Each move of a long position is answered, but Quiet End is not for it, nor for a composite gcd.
mkdir misapplied
run 0 winmove analyze --proof long.found 8 10 22
run 0 winmove verify -o long.proof long.found
grep -v '^{8, 10, 22}' long.proof >grounds
for move in 3 7; do
    run 0 winmove analyze --any --proof grounds 8 10 22 $move
    sed -n "s/^winning moves: \([0-9]*\).*/{8, 10, 22}: $move loses to \1/p" out >>long.proof
done
cat long.proof grounds >answered.proof
echo '{8, 10, 22} is lost: quiet end' | cat answered.proof - >misapplied/long
echo '{4} is lost: quiet end' | cat answered.proof - >misapplied/composite
echo '{4, 6}: 4 wins' | cat answered.proof - >misapplied/forbidden
echo '{4, 6}: 8 loses to 6' | cat answered.proof - >misapplied/circle
cp answered.proof misapplied/sound
agree misapplied 1 4
run 1 "$plain_check" misapplied/long
has out 'not symmetric'
