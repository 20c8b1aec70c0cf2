#!/bin/sh
# winmove-stress on solutions with a wrong answer. limits.sh has those that misbehave.
# shellcheck source=tests/support/lib.sh
# shellcheck disable=SC2016 # the solutions' own shells expand their variables
. "$ROOT/tests/support/lib.sh"
mkdir 'a folder'
cp "$TOOLS/faulty_number" "$TOOLS/faulty_cards" 'a folder'
number='a folder/faulty_number' cards='a folder/faulty_cards'

# caught VERDICT ARGUMENT...: it fails so, and does again under the command that it prints.
caught() {
    verdict=$1
    shift
    rm -f winmove-failure*
    run 1 stress "$@"
    has out "$verdict"
    mv out first
    run 1 sh -c "$(sed -n 's/^to repeat it: //p' first)"
    has out "$verdict"
    mv first out
}

run 0 stress number --rounds 15 "$number"
is out 'all 15 rounds passed\n'
tail -n 1 err | grep -Eqx 'slowest run: [0-9.]+ s of CPU time; peak memory: [0-9.]+ MiB' || fail "no usage"
# A sanitizer makes winmove-stress as large as this solution, whose own peak then cannot be told.
grep -q __asan_init "$WINMOVE-stress" || lacks err 'peak memory: 0'
run 0 stress number --rounds 15 --format scenario "$WINMOVE"
run 0 stress cards --rounds 40 --repeats "$WINMOVE" cards
run 0 stress cards --rounds 40 --seed random "$cards" exits-at-once
has err 'using --seed '
lacks err 'round 1 of 40'
# Only a terminal shows the progress.
feed "round 1 of 40: the suite's test 0\t^C\n" 130 "$TOOLS/terminal" 80 "$WINMOVE-stress" cards --rounds 40 \
    sh -c 'sleep 0.1; "$0" cards' "$WINMOVE"
run 0 stress poj1143 --rounds 1 "$number" --cases=3
has err 'note: --cases goes to your solution; for winmove-stress, put it before a folder/'
run 0 stress zoj1039 --rounds 1 "$WINMOVE" --format scenario
run 0 stress even-odd --rounds 1 "$cards"
run 2 stress zoj1039 --format poj "$number"
[ ! -e winmove-failure.in ] || fail "a failing input was kept, though none failed"

caught 'wrong answer: case 1 ' number "$number" never-20
[ "$(wc -l <winmove-failure.in)" -eq 2 ] || fail "more than the one failing case was kept"
caught 'wrong answer: case 2 ' number "$number" silent-on-repeat
has out 'is missing'
[ "$(wc -l <winmove-failure.in)" -eq 3 ] || fail "more than the two failing cases were kept"
caught 'wrong answer: case 1 (open: 2 3 4 5 6 7 8 9 10 11 13 17)' number --rounds 12 "$number" one-position
caught 'presentation error' number "$number" no-last-blank-line
has out 'found    the end of the output'
caught 'presentation error' number "$number" trailing-space,never-20
has out ' \n"'
has out 'hint: --ignore-space'
caught 'wrong answer' number --ignore-space "$number" trailing-space,never-20
run 0 stress number --rounds 3 --ignore-space "$number" trailing-space

# The judge's name decides which white space is forgiven.
for fault in trailing-space no-last-blank-line; do
    for name in poj1143 'BOJ 6329'; do
        run 0 stress "$name" --rounds 2 "$number" $fault
        has err 'users report that'
    done
done
run 0 stress poj1143 --rounds 1 sh -c '"$0" | sed "s/$/  /"; printf "\n \n"' "$WINMOVE"
run 0 stress poj1143 --rounds 1 sh -c 'printf %s "$("$0")"' "$WINMOVE"
run 0 stress poj1143 --rounds 1 "$number"
lacks err 'users report'
for name in zoj1039 uva1558; do
    caught 'presentation error' $name sh -c '"$0" --format scenario | sed "s/\.$/. /"' "$WINMOVE"
done
for edit in '/^$/d' 's/^T/ T/' 's/: /:  /' '1s/$/\n/'; do
    caught 'presentation error' poj1143 sh -c '"$0" | sed "$1"' "$WINMOVE" "$edit"
done
caught 'wrong answer' poj1143 "$number" trailing-space,never-20
caught 'the output ends too soon' poj1143 sh -c '"$0" | head -n 2' "$WINMOVE"

caught 'runtime error: the solution exited with code 9' number --keep "a folder/it's kept" "$number" crash
[ "$(cut -d ' ' -f 1 "a folder/it's kept" | xargs)" = '15 0' ] || fail "the crash was not narrowed"
# What a solution writes to its own input is not taken for the test.
run 0 stress number --rounds 1 sh -c '"$0"; printf x 1<>/dev/stdin || :' "$WINMOVE"
caught 'leftover freopen' number true
caught 'leftover freopen' cards true
caught 'name the problem poj1143' number --format scenario "$number"
caught 'name the problem zoj1039' number "$WINMOVE" --format scenario

lacks out 'it passes'

# That hint needs a pass in the other format, and a failure in this one.
for solution in 'echo "Scenario #1:"' 'kill -s SEGV $$' '"$0" | sed "s/: 2/: 3/"'; do
    run 1 stress number sh -c "$solution" "$WINMOVE"
    lacks out 'name the problem'
done
printf '3 2 3 5\n0\n' >five.in
run 1 stress number --input five.in sh -c 'input=$(cat); [ ${#input} -gt 9 ] && echo "$input" | "$0"' "$WINMOVE"
lacks out 'name the problem'

caught 'memory limit: over 64.5 MiB; the solution reached ' number --memory-limit 64.5M "$number" hoards
run 0 stress number --memory-limit 400M --input winmove-failure.in "$number" hoards
grep -Eq 'peak memory: [1-3][0-9][0-9][. ]' err || fail "the peak is not the solution's"

caught 'choosing "you" loses: "me" would have won' cards "$cards" always-you
caught '", loses: "' cards "$cards" greedy
caught 'the solution exited or closed its output before move' cards "$cards" char-reads-newline
has out 'the game so far'
has out '    <'
caught 'code 9' cards "$cards" largest-value
[ "$(head -n 1 winmove-failure.in)" -eq 1 ] || fail "the deck was not shrunk"
caught 'code 9' cards --shrink-time 9000 "$cards" many-flips
[ "$(head -n 1 winmove-failure.in)" -eq 151 ] || fail "the deck was not shrunk to the least that fails"
head -n 1 out | grep -q ': runtime error$' || fail "the verdict does not come first"

# Only a random round has repeats, and its seed alone repeats it.
caught 'wrong answer' cards --repeats "$cards" drops-repeats
[ -n "$(sed '1d;$d' winmove-failure.in | sort | uniq -d)" ] || fail "the kept deck has no repeat"
seed=$(sed -n 's/^round [0-9]* failed (seed \([0-9]*\)):.*/\1/p' out)
run 1 stress cards --repeats --seed "$seed" --rounds 1 "$cards" drops-repeats

cp -R "$ROOT/samples/cards" "$ROOT/samples/number" .
rm cards/gcpc2.in
run 0 stress number --input . --input number/poj1143.in "$number"
has out 'ok   ./number/zoj1039.in'
has out 'ok   number/poj1143.in'
has err 'gcpc1.in: note: skipped'
run 0 stress number --input number/zoj1039.in "$WINMOVE" --format scenario
run 0 stress cards --input cards "$cards"
is out 'ok   cards/gcpc1.in\nok   cards/gcpc2.interaction\nall 2 inputs passed\n'
caught 'choosing "you" loses' cards --input cards "$cards" always-you
has out 'cards/gcpc1.in failed'
run 2 stress cards --input number "$cards"
has err 'holds no input for this game'
run 2 stress cards --input number/poj1143.in "$cards"
has err 'winmove number'
run 2 stress number --input missing.in "$number"

# A folder's inputs run whatever their names, and one that is damaged is not skipped.
mv number/zoj1039.in number/input2.txt
run 0 stress number --input number "$number"
is out 'ok   number/input2.txt\nok   number/poj1143.in\nall 2 inputs passed\n'
mv cards/gcpc2.interaction cards/game.txt
run 0 stress cards --input cards "$cards"
has out 'ok   cards/game.txt'
echo 3 + 7 >cards/torn.in
run 2 stress cards --input cards "$cards"
has err 'cards/torn.in:'

# A pattern names several solutions, of which only the first would run. A wrapper is no such thing.
mkdir bin
for game in number cards; do
    printf '#!/bin/sh\nexec "%s" %s\n' "$WINMOVE" $game | tee bin/a.sh bin/b.sh >bin/a
    echo 'exit 1' | tee bin/b >bin/b.sh
    chmod +x bin/a bin/b
    run 2 stress $game bin/*
    has err 'only bin/a'
    is out ''
    run 2 stress $game sh bin/*.sh
    has err 'only bin/a.sh would be tested, with bin/b.sh as an argument'
    : >bin/c.py
    run 2 stress $game "$(command -v env)" bin/a bin/c.py
    has err 'only bin/a would be tested, with bin/c.py'
    printf '#!/bin/sh\nexec "$@"\n' >bin/b
    run 0 stress $game --rounds 1 bin/b bin/a
done

run 2 stress number ./missing
has err 'cannot run ./missing: no such program'
lacks err 'needs ./'
run 2 stress number 'pypy3 mine.py'
has err 'leave out the quotes'
echo 'fun main() {}' >mine.kt
for source in mine.kt ./mine.kt; do
    run 2 stress number $source
    has err 'it is text in no language that we build: compile it'
done
echo '#!/bin/sh' >mine.sh
cat "$number" >mine.bin
for program in mine.sh mine.bin; do
    run 2 stress number ./$program
    has err 'use chmod +x'
    run 2 stress number $program
    has err 'needs ./'
done
printf '#!/bin/sh\r\n' >script
chmod +x script
run 2 stress cards ./script
has err 'Windows line ends'
run 2 stress poker "$number"
run 2 stress number
run 2 stress number --rounds x "$number"
run 2 stress number --time-limit 0 "$number"
run 2 stress number --ronds 3 "$number"
has err 'did you mean --rounds?'
run 3 stress number --keep missing/kept true

# The line that repeats a failure works for any name, and holds nothing that a terminal would obey.
mkdir names
cd names
PATH=$(dirname "$WINMOVE"):$PATH
for name in -x.py "$(printf 'a\033[2J\r\n\t\342\200\256\377%%s\\ \047b.py')"; do
    echo 'print("wrong")' >"./$name"
    command -v python3 >/dev/null || break
    keep=$(printf -- '--force\n.')
    run 1 winmove-stress number --keep="${keep%.}" -- "$name"
    ! LC_ALL=C grep -q '[^ -~]' out || fail "a hidden character was printed"
    run 1 sh -c "$(sed -n 's/^to repeat it: //p' out)"
    has out 'wrong answer'
    rm ./--force*
done
