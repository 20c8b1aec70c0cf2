#!/bin/sh
# winmove-stress judges a folder of solutions.
# shellcheck source=tests/support/lib.sh
. "$ROOT/tests/support/lib.sh"
command -v cc >/dev/null || exit 77
mkdir -p temp class/late good
export TMPDIR="$work/temp"

# student NAME COMMAND
student() {
    printf '#!/bin/sh\n%s\n' "$2" >"$1"
    chmod +x "$1"
}

# row NAME VERDICT REST
row() {
    tr -s ' ' <out | sed -E 's/ [0-9.]+ s ([0-9.]+ MiB|-)/ USAGE/' | grep -qxF -- "$1 $2 $3" || fail "no row: $*"
}

winmove bundle poj1143 -o 'class/=1+1.c'
cp 'class/=1+1.c' good/ann.c
student good/bo "exec '$WINMOVE'"
echo 'int main(void) { return nothing; }' >'class/a "b", c.c'
student class/007 'exec sleep 999'
student class/floods 'exec yes'
student class/late/wrong "exec '$TOOLS/faulty_number' only-multiples"
student class/stale "exec '$TOOLS/faulty_number' silent-on-repeat"
student class/zoj "exec '$WINMOVE' --format scenario"
student class/crashes 'echo "@SUM(1)" >&2; exit 3'
printf 'MZ\0' >class/built.exe
echo 'fun main() {}' >class/mine.kt
printf 'PK\3\4more' >class/more.zip
cp good/ann.c class/+bob.c.txt
cp class/mine.kt class/-cy.kt
echo 'Dear teacher' >class/README.txt

run 1 unhurried_stress poj1143 class --csv marks.csv --time-limit 0.5 --rounds 2
head -n 1 out | tr -s ' ' >heading
is heading 'solution verdict time memory smallest failing case\n'
row '=1+1.c' accepted USAGE
row 007 'time limit' 'USAGE open 2'
row floods 'output limit' 'USAGE open 2'
row late/wrong 'wrong answer' 'USAGE open 2 5'
row stale 'wrong answer' 'USAGE open 2, then open 2'
row zoj 'runtime error' 'USAGE it answers in the format of zoj1039'
row mine.kt 'not judged' '- - winmove-stress does not build this language'
row more.zip 'not judged' '- - a zip archive: unpack it'
grep -q '^a "b", c.c  *compile error .*main.c:1:.*nothing' out || fail "no compile error"
grep -q '^built.exe  *not judged .*a Windows program' out || fail "no foreign program"
row README.txt 'not judged' '- - it is no source file and no program'
has out '1 of 14 passed'
[ ! -e winmove-failure.in ] || fail "a class left a failing input"

[ "$(wc -l <marks.csv)" -eq 15 ] || fail "the CSV lacks a row"
grep -Eq "^\"'=1\\+1\\.c\",accepted,[0-9.]+,[0-9.]*,\"\",\"\"" marks.csv || fail "a name is a formula"
has marks.csv "\"'+bob.c.txt\",not judged,"
has marks.csv "\"'-cy.kt\",not judged,"
has marks.csv 'CPU time; the solution sleeps'
has marks.csv "\"'007\",time limit,"
has marks.csv '"a ""b"", c.c",compile error,,,"",'
has marks.csv "\"open 2\",\"'@SUM(1)\""
has marks.csv ',"open 2 5","case 1 (open: 2 5): the winning move 2 is missing"'

# The CSV obeys the rules for output files, before any work.
run 2 stress poj1143 --csv marks.csv good
is out ''
run 2 stress poj1143 --force --csv good/ann.c good
same good/ann.c 'class/=1+1.c'
cp good/bo good/张三
run 0 stress poj1143 --force --csv marks.csv --rounds 1 good/
has out '3 of 3 passed'
[ "$(head -c 3 marks.csv)" = "$(printf '\357\273\277')" ] || fail "Excel would misread a name"
has marks.csv '"张三",accepted'

# Several sources are a class too, and the options reach each solution.
student good/cy "exec '$TOOLS/faulty_number' trailing-space"
run 1 stress number good/ann.c good/cy --rounds 1
has out 'presentation error'
run 0 stress poj1143 good/ann.c good/cy --rounds 1
grep -q '^good/cy  *accepted .* users report that POJ accepts' out || fail "the judge's name is lost"
cp "$ROOT"/samples/number/*.in .
run 0 stress number --ignore-space --input ./*.in good
run 0 stress poj1143 good/ann.c --input ./*.in
has out 'all 2 inputs passed'
run 1 stress zoj1039 --rounds 1 good
has out '2 of 4 passed'
echo 2 2 >torn.in
run 2 stress poj1143 --input torn.in good
is out ''
run 2 stress poj1143 --input - good </dev/null
run 2 stress poj1143 --keep kept good
run 2 stress poj1143 --csv other.csv "$WINMOVE"
run 2 stress poj1143 temp
has err 'temp holds no solution'

mkdir cards
student cards/greedy "exec '$TOOLS/faulty_cards' greedy"
student cards/right "exec '$WINMOVE' cards"
run 1 unhurried_stress P13720 --rounds 1 cards
row greedy 'wrong answer' 'USAGE start 2, + 1, * 2, * 4'
row right accepted USAGE

# Every entrant runs in an empty folder of its own, and a student's tools are never run.
mkdir -p room/ann/src room/ann/build room/bo room/cy
echo grades | tee grades.txt >room/grades.txt
cp good/ann.c room/ann/src/main.c
for tool in room/ann/clean.sh room/ann/build/main; do
    student $tool "touch '$work/tool-ran'"
done
echo 'make all' >room/ann/make.sh
# shellcheck disable=SC2016 # for those scripts to expand
{
    student room/clean.sh 'rm -f ./*.txt; cd "$(dirname "$0")" && rm -f ./*.txt'
    for name in bo cy; do
        student room/$name/solve '[ -z "$(ls -A)" ] && cat >in.tmp && "$WINMOVE" in.tmp && rm in.tmp'
    done
}
cat >deletes.c <<'END'
#include <stdio.h>
int main(void) { return remove("grades.txt"); }
END
cc deletes.c -o room/deletes
# Links lead in circles, and to a student whose own name comes later.
ln -s . room/a
ln -s .. room/bo/up
ln -s ../cy room/bo/friend
# A program that has lost its right to run is listed with that cause.
mkdir copied
cat room/deletes >copied/main
run 1 stress poj1143 copied
grep -q '^main  *not judged .*use chmod +x' out || fail "the cause is lost"
for class in room "$work/room/" 'room/[b-z]* room/ann'; do
    rm -f room.csv
    [ "$class" = room ] || rm -f room/bo/up
    # shellcheck disable=SC2086 # a list of words
    run 1 stress poj1143 --rounds 1 --csv room.csv $class
    has out '3 of '
    [ "$(grep -c ',accepted\|,wrong' room.csv)" -le 5 ] || fail "a student is listed twice"
    has room.csv 'cy/solve",accepted'
    has err 'ann/clean.sh: note: not run'
    is grades.txt 'grades\n'
    is room/grades.txt 'grades\n'
    [ ! -e tool-ran ] || fail "a student's tool was run"
done
# A tool is known by its student's folder, however the files are named, and below a download's one folder.
run 0 stress poj1143 --rounds 1 room/ann/src/main.c room/ann/clean.sh room/bo
mkdir -p download/homework
cp -R room/ann room/cy download/homework
run 0 stress poj1143 --rounds 1 download
has out '2 of 2 passed'
rm -r download/homework/cy
mv download/homework/ann download
rmdir download/homework
run 0 stress poj1143 --rounds 1 download
has out '1 of 1 passed'
# A shell's pattern that starts with a script is refused before anything runs.
for pattern in 'room/[cd][le]*' 'room/*/clean.sh room/*/solve'; do
    # shellcheck disable=SC2086 # a list of patterns
    run 2 stress poj1143 $pattern
    has err 'clean.sh would be tested'
done
is grades.txt 'grades\n'
[ ! -e tool-ran ] || fail "a student's tool was run"
# A command that the user names runs where the user is.
run 1 stress poj1143 room/deletes
[ ! -e grades.txt ] || fail "a single command ran elsewhere"
rm winmove-failure.in

# Each student has a row, and what tools generate has none.
long=hall/a-name-that-is-so-long-that-it-would-break-the-columns/张三张三张三张三张三张三张三
mkdir -p hall/pdf hall/hidden hall/empty hall/.git hall/__MACOSX/ann $long \
    hall/py/env/bin hall/py/env/lib hall/vc/build/CMakeFiles/3.25
: | tee hall/pdf/report.pdf hall/ro.rar hall/.DS_Store hall/py/env/pyvenv.cfg >hall/vc/StdAfx.cpp
for copy in hall/hidden/.main.c hall/.di.c hall/vc/main.c hall/vc/build/CMakeFiles/3.25/id.c $long/main.c \
    hall/__MACOSX/ann/main.c hall/py/env/lib/module.c hall/py/main.c; do
    cp good/ann.c "$copy"
done
student hall/py/env/bin/pip true
ln -s vc hall/twin
for force in '' --force; do
    run 1 stress poj1143 --rounds 1 --csv hall/marks.csv $force hall
    has out '3 of 9 passed'
done
row pdf 'not judged' '- - the folder has no solution, but only report.pdf'
row hidden 'not judged' '- - the folder has no solution, but only .main.c'
row empty 'not judged' '- - the folder is empty'
row ro.rar 'not judged' '- - an archive: unpack it'
row .di.c 'not judged' '- - it is hidden: take the dot off its name'
row twin 'not judged' '- - this link leads to no solution that is not listed already'
lacks err pip
has hall/marks.csv "\"${long#hall/}/main.c\",accepted"
has out 'a-name-that-is-so-long-that-it-w...三张三/main.c  accepted'
[ "$(sed 's/张/--/g; s/三/--/g; $d' out | awk '{ print match($0, /verdict|accepted|not judged/) }' | sort -u)" = 51 ] ||
    fail "the columns are broken"
run 1 stress poj1143 --rounds 1 hall/vc hall/pdf hall/empty
has out '1 of 3 passed'
run 1 stress poj1143 --input poj1143.in hall/vc hall/pdf hall/ro.rar
has out '1 of 3 passed'
# A source in a language that we do not build is no input, though it lies beside one.
cp good/ann.c class/mine.kt .
run 1 stress poj1143 --input poj1143.in ann.c mine.kt
has out '1 of 2 passed'
# One source with --csv gets a table too, and a table has ten rounds.
mkdir counting
cat >counting/counted <<END
#!/bin/sh
echo >>"$PWD/runs"
exec "$WINMOVE"
END
chmod +x counting/counted
run 0 stress poj1143 counting
mv runs by_default
run 0 stress poj1143 --rounds 10 counting
same runs by_default
run 0 stress poj1143 --rounds 1 --csv one.csv ann.c
has one.csv '"ann.c",accepted'
# A venv may have been made in the student's own folder.
mkdir -p wrapped/all/ann/src wrapped/all/ann/bin
cp -R hall/pdf wrapped/all
: | tee wrapped/all/index.html wrapped/all/._ann >wrapped/all/ann/pyvenv.cfg
cp good/ann.c wrapped/all/ann/src
cp good/ann.c wrapped/all/ann/bin/tool.c
for force in '' --force; do
    run 1 stress poj1143 --rounds 1 --csv wrapped/marks.csv $force wrapped
    has out '1 of 3 passed'
done

# An interrupted run keeps the rows that it has.
mkfifo started
mkdir slow
cp good/ann.c slow
student slow/sleeps "echo >'$work/started'; exec sleep 999"
interrupt() {
    : >out
    "$WINMOVE-stress" poj1143 --rounds 1 --time-limit 100 "$@" slow >out 2>err &
    cat started
    await grep -q '^ann.c' out
    kill -s TERM $!
    wait $! || [ $? -eq 143 ]
}
# They never replace finished marks.
cp marks.csv finished.csv
interrupt --csv marks.csv --force
same marks.csv finished.csv
has err 'marks.csv stays as it is, and this table is in marks-2.csv'
has marks-2.csv '"ann.c",accepted'
interrupt --csv slow.csv
head -n 1 slow.csv >heading
is heading 'solution,verdict,cpu_seconds,memory_mib,smallest_failing_case,detail\r\n'
has slow.csv '"ann.c",accepted'
has slow.csv '"sleeps",not judged,,,"","interrupted"'
[ -z "$(ls -A temp)" ] || fail "temporary files were left"
