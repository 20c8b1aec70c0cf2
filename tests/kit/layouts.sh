#!/bin/sh
# Samples as contest tools and people keep them.
# shellcheck source=tests/support/lib.sh
. "$ROOT/tests/support/lib.sh"
needs_os

# write_sample NUMBER INPUT ANSWER: each number has a case of its own. @ in a name stands for it.
write_sample() {
    input=kit/$(echo "$2" | sed "s/@/$1/g") answer=kit/$(echo "$3" | sed "s/@/$1/g")
    mkdir -p "${input%/*}" "${answer%/*}"
    winmove gen number --count 3 --seed "$(echo "$1" | cksum | cut -d ' ' -f 1)" >"$input"
    winmove "$input" >"$answer"
}

while read -r input_name answer_name numbers; do
    rm -rf kit
    for number in ${numbers:-1 2 12}; do
        write_sample "$number" "$input_name" "$answer_name"
    done
    run 0 winmove test kit
    has out '3 passed, 0 failed'
    run 0 stress number --input kit "$WINMOVE"
    has out 'all 3 inputs passed'
    lacks err skipped
    sed 's/#2/#9/' "$answer" >wrong
    mv wrong "$answer"
    run 1 winmove test kit
    has out "FAIL $input"
    has out '2 passed, 1 failed'
    rm "$input"
    run 1 winmove test kit
    has out "FAIL $answer"
    run 0 stress number --input kit "$WINMOVE"
    has err "$answer: note: skipped: found no input"
done <<END
in@.txt ans@.txt
in_@.txt out_@.txt
input@.txt output@.txt
input/input@.txt output/output@.txt
input@.in output@.out
in/@.txt out/@.txt
in/@.in out/@.out
0@ 0@.a
I.@ O.@
sample-@.in sample-@.out
game.in.@ game.out.@
@.in @.ok
@.dat @.res
@/input.txt @/expected_output.txt
输入@.txt 输出@.txt
@_in.txt @_out.txt small large empty
@/1.in @/1.out a b c
END

# One named file brings in its partner, and nothing else.
rm -r kit
write_sample 1 in@.txt ans@.txt
write_sample 2 in@.txt out@.txt
for file in in1.txt ans1.txt; do
    run 0 winmove test kit/$file
    is out 'ok   kit/in1.txt\n1 passed, 0 failed\n'
done
{ echo 'Sample Output' && cat kit/out2.txt; } >kit/ans2.txt
run 0 winmove test kit/*
has err 'kit/ans2.txt: note: the answers are right'

cp kit/in2.txt kit/data2.txt
run 1 winmove test kit
has out 'this answer could go with kit/data2.txt or with kit/in2.txt'
rm kit/*2.txt
write_sample 1 first.in the_second.out
run 1 winmove test kit
has out 'FAIL kit/first.in'
has out 'FAIL kit/the_second.out'

mkdir decks
cp "$ROOT/samples/cards/gcpc1.in" decks/in1.txt
cp "$ROOT/samples/cards/gcpc2.interaction" decks/game2.txt
echo me | tee decks/ans1.txt >decks/ans2.txt
run 1 winmove test decks
has out 'ok   decks/in1.txt'
has out 'FAIL decks/game2.txt'

printf 'PK\003\004 and so on' >tests.zip
run 2 winmove test tests.zip
has err 'tests.zip: note: this is a zip archive: unpack it'
run 2 stress number --input tests.zip "$WINMOVE"
has err 'unpack it'

# Folders that differ in two words hold no pair.
mkdir -p far/a/in far/b/out
cp "$ROOT/samples/number/poj1143.in" far/a/in/1.txt
cp "$ROOT/samples/number/poj1143.out" far/b/out/1.txt
run 1 winmove test far
run 0 stress number --input far/a "$WINMOVE"

# A name that has a word twice hides no other input that is just as near.
mkdir twice
tee twice/x_b_in.in <far/a/in/1.txt >twice/x_in.dat
cp far/b/out/1.txt twice/x_a_in.out
run 1 winmove test twice
has out 'could go with twice/x_b_in.in or with twice/x_in.dat'

# Each folder is entered once, and by its own name if it has one.
mkdir -p loops/real outside
cp "$ROOT"/samples/number/poj1143.* loops/real
cp "$ROOT"/samples/number/zoj1039.* outside
ln -s . loops/a
ln -s . loops/b
ln -s real loops/c
ln -s ../outside loops/d
ln -s ../outside loops/e
ln -s loops entrance
for folder in loops entrance; do
    run 0 winmove test $folder
    is out "ok   $folder/d/zoj1039.in\nok   $folder/real/poj1143.in\n2 passed, 0 failed\n"
done
run 0 winmove test loops/* ./loops/real
has out '2 passed'
is err ''
run 0 winmove test loops/c loops/real
is out 'ok   loops/real/poj1143.in\n1 passed, 0 failed\n'
mkdir 题
cp loops/real/* 题
run 0 winmove test '?/poj*'
has out '1 passed'
deep=deep/1/2/3/4/5/6/7/8/9/10/11/12/13/14/15/16/17
mkdir -p $deep
cp outside/* $deep
run 0 winmove test deep

# Names with no numbers. Comparing each with each would not end in days.
mkdir many
awk 'BEGIN {
    for (i = 0; i < 17576; i++) {
        name = sprintf("many/x%c%c%c", 97 + i % 26, 97 + int(i / 26) % 26, 97 + int(i / 676))
        if (i > 0) print "1 2\n0" >(name ".in")
        print "Test Case #1\nThe winning moves are: 2\n" >(name ".out")
        close(name ".in")
        close(name ".out")
    } }'
run 1 winmove test many
has out 'FAIL many/xaaa.out'
has out '17575 passed, 1 failed'
