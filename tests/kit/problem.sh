#!/bin/sh
# The packages that packaging/problem writes, used as problemtools, BAPCtools and DOMjudge use them.
# shellcheck source=tests/support/lib.sh
. "$ROOT/tests/support/lib.sh"
needs_os
problem=$ROOT/packaging/problem
mkdir feedback
mkfifo pipe

# build_program FOLDER: as DOMjudge does, which keeps no subfolder and only the execute bits of
# "build" and "run". This fails if packaging/problem leaves out a source file.
build_program() {
    mkdir program
    run 0 cp "$1"/* program
    chmod a-x program/*
    chmod a+x program/build
    ! grep -rl "$(printf '\177ELF')" "$1" || fail "the package holds a binary"
    run 0 program/build
}

# use_program FOLDER NAME: all programs have the same sources, so one build serves. DOMjudge renames
# an interactor's "run" too.
use_program() {
    run 0 test -x "$1/build" -a -x "$1/run" # problemtools finds no program without both
    [ -d program ] || build_program "$1"
    for source in program/*.[ch]; do
        same "$source" "$1/${source#*/}"
    done
    cp "$1/run" "program/$2"
}

# judge INPUT SOLUTION...
judge() {
    judged=$1
    shift
    # shellcheck disable=SC2094 # the FIFO closes the loop
    if [ "$name" = even-odd ]; then
        "$@" <pipe | program/judge "$judged" "${judged%.in}.ans" feedback/ case_sensitive >pipe
    else
        "$@" <"$judged" | program/judge "$judged" "${judged%.in}.ans" feedback/ case_sensitive
    fi
}

# judge_all FOLDER: judges ./solution on each test there, until it fails one.
judge_all() {
    for input in "$1"/*.in; do
        verdict=0
        judge "$input" ./solution || verdict=$?
        [ $verdict = 42 ] || break
    done
    return "$verdict"
}

# A count of calls stands in for the clock. The model solutions stay far below it.
cat >budget.c <<'END'
#include <stdio.h>
#include <stdlib.h>
static long calls;
void __cyg_profile_func_enter(void *function, void *caller)
{
    if (++calls == 100000000L) {
        fputs("too many calls\n", stderr);
        exit(1);
    }
}
void __cyg_profile_func_exit(void *function, void *caller) {}
END
run 0 "$CC" -O1 -c budget.c

# Each submission must earn the verdict that its folder names, and on the secret tests alone.
check_submissions() {
    run 0 "$CC" -O1 -finstrument-functions "$old/submissions/accepted/$name.c" budget.o -o solution
    run 42 judge_all "$old/data/secret"
    for submission in "$old"/submissions/accepted/*.c; do
        run 0 "$CC" -O2 "$submission" -o solution
        run 42 judge_all "$old/data/sample"
        run 42 judge_all "$old/data/secret"
    done
    for submission in "$old"/submissions/wrong_answer/*.c; do
        run 0 "$CC" "$submission" -o solution
        run 43 judge_all "$old/data/secret"
        has "$old/README.md" "wrong_answer/${submission##*/}"
    done
    for submission in "$old"/submissions/time_limit_exceeded/*.c; do
        run 0 "$CC" -O1 -finstrument-functions "$submission" budget.o -o solution
        run 42 judge_all "$old/data/sample"
        run 43 judge_all "$old/data/secret"
        has err 'too many calls'
    done
}

for name in poj1143 zoj1039 even-odd; do
    old="a folder/old${name#*-}" new="a folder/new${name#*-}"
    run 0 "$problem" $name "$old" --seed 5
    is err ''
    run 0 "$problem" --spec=2025-09 $name "$new"
    has err 'using --seed'
    has "$old/problem_statement/problem.en.tex" '\problemname{'
    same "$old/problem_statement/problem.en.tex" "$new/statement/problem.en.tex"
    has "$new/solution/solution.en.tex" '\begin{frame}'
    same "$old/output_validators/winmove/run" "$new/output_validator/run"
    has "$old/problem.yaml" 'validation: custom'
    lacks "$old/problem.yaml" problem_format_version
    has "$new/problem.yaml" 'problem_format_version: 2025-09'
    for package in "$old" "$new"; do
        has "$package/problem.yaml" 'license: permission'
        has "$package/problem.yaml" "source: 'winmove, after "
        lacks "$package/problem.yaml" time_limit
        same "$package/LICENSE" "$ROOT/LICENSE"
    done
    [ $name = even-odd ] || has "$new/data/sample/test_group.yaml" case_sensitive
    grep -Eqx 'uuid: [0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}' "$new/problem.yaml" || fail "no uuid"
    [ "$(cat "$old"/data/secret/*.in | cksum)" != "$(cat "$new"/data/secret/*.in | cksum)" ] ||
        fail "two hosts have the same secret tests"
    [ -z "$(find "$new" -name '*.out')" ] || fail "a .out file means something else to Kattis"
    run 0 winmove test "$new/data"

    use_program "$old/input_validators/winmove" validate
    use_program "$old/output_validators/winmove" judge
    for input in "$old"/data/*/*.in; do
        run 42 program/validate <"$input"
    done
    # The tools try both programs on junk, and a crash or a 42 is an error to them.
    for junk in /dev/null "$WINMOVE" "$problem"; do
        run 43 program/validate <"$junk"
        run 43 judge "$old/data/sample/1.in" cat "$junk"
    done
    [ $name = poj1143 ] || run 43 program/validate <'a folder/oldpoj1143/data/sample/1.in'
    [ $name != poj1143 ] || feed '1\n2\n2 5\n' 43 program/validate
    check_submissions
done
run 43 judge "$old/data/sample/1.in" "$TOOLS/faulty_cards" always-you
has feedback/judgemessage.txt 'choosing "you" loses'
has "$old/problem.yaml" 'validation: custom interactive'
has "$new/problem.yaml" 'type: interactive'
[ -z "$(cat "$new"/data/*/*.ans)" ] || fail "BAPCtools wants empty answers"
for extension in interaction in.download ans.download; do
    run 0 ls "$new/data/sample/2.$extension"
done
has 'a folder/newpoj1143/data/valid_output/test_group.yaml' case_sensitive
has 'a folder/newpoj1143/problem.yaml' 'type: pass-fail'

# The testing tool. Whoever moves first loses the second sample, however the cards are played.
same "$old/attachments/testing_tool.sh" "$new/attachments/testing_tool.sh"
try() {
    sh "$old/attachments/testing_tool.sh" -f "$old/attachments/$1" sh -c "$2"
}
# shellcheck disable=SC2016 # for the inner shell to expand
{
    run 0 try 1.in '"$WINMOVE" cards'
    has out 'Your program won.'
    run 1 try 2.in '"$WINMOVE" cards; echo more'
    has out 'output after the last card'
    run 1 try 2.in '"$WINMOVE" cards; exit 3'
    has out 'exit code is 3'
}
run 1 try 2.in 'echo me; echo + 9'
has out 'your program lost'
run 1 try 2.in 'echo me; echo + 5'
has out 'no card on the table'
run 1 try 2.in true
has out 'the output ends before'
run 2 try testing_tool.sh true
has err 'must hold n'

# named NAME STATEMENT_TEXT
named() {
    rm -rf named
    run 0 ./link "$1" named
    has named/problem_statement/problem.en.tex "$2"
}
ln -s "$problem" link
named number 'Test Case'
named 'Baekjoon 6329' 'Test Case'
named UVa1558 'Scenario \#'
has named/data/sample/1.ans 'Scenario #1:'
named cards Interaction
named p13720 Interaction

# shellcheck disable=SC2016 # it must not be expanded
run 0 "$problem" number own --license 'cc by' --source 'Spring'\''s: #1 \n & $(date)'
has own/problem.yaml "source: 'Spring''s: #1 \\n & \$(date)'"
has own/problem.yaml 'license: cc by'

# refused CAUSE ARGUMENT...
refused() {
    cause=$1
    shift
    run 2 "$problem" "$@"
    has err "$cause"
    [ ! -e fresh ] || fail "half a package was left"
}
refused 'is no empty folder' cards 'a folder'
refused 'unknown game' poker fresh
refused 'unknown format' cards fresh --spec 2023-07
refused '--seed takes a number' cards fresh --seed x
refused '--license takes' cards fresh --license cc0
refused 'one line of text' cards fresh --source "$(printf 'a\nlicense: cc0')"
refused 'did you mean uva1558' uva1585 fresh
refused 'needs a value' cards fresh --seed
refused 'name a game and a folder' cards

# The disk fills up during the last copy. Nothing stays, and the same command then works.
mkdir full_disk empty
# shellcheck disable=SC2016 # for that script to expand
printf '#!/bin/sh\ncase $1 in -R) ulimit -f 1 ;; esac\nexec "%s" "$@"\n' "$(command -v cp)" >full_disk/cp
chmod +x full_disk/cp
for folder in fresh empty; do
    run 3 env PATH="$work/full_disk:$PATH" "$problem" number $folder
    has err "so $folder has none of it"
done
[ ! -e fresh ] || fail "half a package was left"
[ -z "$(ls -A empty)" ] || fail "half a package was left"
mkdir -p empty/.winmove-copy-1/data # as a run that was killed leaves it
run 0 "$problem" number empty
[ "$(ls -A empty)" = "$(ls -A own)" ] || fail "the package is not whole"
# A file that appears during the work stays.
# shellcheck disable=SC2016 # for that script to expand
printf '#!/bin/sh\nmkdir -p late/data && : >late/data/mine\nexec "%s" "$@"\n' "$(command -v cp)" >full_disk/cp
run 2 env PATH="$work/full_disk:$PATH" "$problem" number late
[ "$(find late | sort | xargs)" = 'late late/data late/data/mine' ] || fail "the folder was changed"

run 2 env WINMOVE=missing "$problem" cards fresh
has err 'found no winmove'
cp "$problem" alone
run 2 ./alone cards fresh
has err 'found no src/kit/package_main.c'
