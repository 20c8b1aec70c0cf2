#!/bin/sh
# The validator, the checker and the interactor, called as testlib judges and Kattis call them.
# shellcheck source=tests/support/lib.sh
. "$ROOT/tests/support/lib.sh"
input=$ROOT/samples/number/poj1143.in right=$ROOT/samples/number/poj1143.out
sed 's/ 6$//' "$right" >wrong
sed '$d; s/: 2$/: 2 /' "$right" >untidy
{ echo Title && cat "$input"; } >titled.in
printf '1\n+ 1\n2\n' >deck.in
{ echo Title && cat deck.in; } >titled-deck.in

# testlib CODE OPENING COMMAND ARGUMENT...
testlib() {
    code=$1 opening=$2 command=$3
    shift 3
    run "$code" winmove "$command" --convention testlib "$@"
    head -n 1 err | grep -q "^$opening " || fail "stderr does not start with: $opening"
}

testlib 0 ok check titled.in "$right" "$right"
has err 'skipped a title'
testlib 1 'wrong answer' check titled.in wrong "$right"
testlib 2 'wrong output format' check "$input" untidy "$right"
testlib 2 'wrong output format' check "$input" missing "$right"
testlib 0 ok check --ignore-space "$input" untidy "$right"
testlib 3 FAIL check missing wrong "$right"
testlib 3 FAIL check deck.in wrong "$right"
testlib 3 FAIL check --typo "$input" wrong "$right"
testlib 3 FAIL check "$input" wrong "$right" --format
testlib 3 FAIL check "$input"
testlib 3 FAIL check "$input" "$right" "$right" missing/report
testlib 0 ok check --testset tests --group 1 "$input" "$right" "$right" report
is report '3 cases'
testlib 1 'wrong answer' check "$input" wrong "$right" report -appes
has report '<result outcome = "wrong-answer">case 3 '
has report 'expected &quot;The winning'
testlib 3 FAIL check missing wrong "$right" report -appes
has report '<result outcome = "fail">missing: error'

# The report is plain ASCII and allowed characters, whatever it quotes and wherever it is cut.
printf 'caf\303\251 \357\277\276 \355\240\200 \364\220\200\200 <&\n' >odd
testlib 1 'wrong answer' check "$input" odd "$right" report -appes
has report 'caf&#xE9; &#xFFFD; &lt;0xED&gt;&lt;0xA0&gt;&lt;0x80&gt; &lt;0xF4&gt;&lt;0x90&gt;&lt;0x80&gt;&lt;0x80&gt; &lt;&amp;'
long=$(awk 'BEGIN { while (i++ < 1100) printf "\303\251" }')
for name in "$long" "a$long"; do
    testlib 3 FAIL check "$name" wrong "$right" report -appes
    ! LC_ALL=C grep -q '[^ -~]' report || fail "the report is not ASCII"
done

printf 'me\n+ 1\n' | testlib 0 ok referee --testset tests titled-deck.in log answer report -appes
is log '<1\n<+ 1\n<2\n>me\n>+ 1\n'
has report '"accepted"'
echo first | testlib 2 'wrong output format' referee deck.in log answer
testlib 3 FAIL referee missing.in log </dev/null

# kattis CODE OUTPUT FLAG...
kattis() {
    code=$1 output=$2
    shift 2
    run "$code" winmove check --convention kattis "$input" answer ./ "$@" <"$output"
}
kattis 42 "$right" -x --limit=3 space_change_sensitive
kattis 43 wrong
has judgemessage.txt 'the winning move 6 is missing'
kattis 42 untidy
kattis 43 untidy case_sensitive space_change_sensitive
awk '{ printf "%s\r\n", $0 }' "$right" >crlf
kattis 42 crlf
kattis 43 crlf space_change_sensitive
for edit in 's/Test Case/TestCase/' 's/#1/# 1/' 's/4 5/45/' "s/4 5/4$(printf '\302\240')5/" '9s/^/0/'; do
    sed "$edit" "$right" >edited
    kattis 43 edited
done
tr ' ' '\n' <"$right" >edited
kattis 42 edited

# A judge compares bytes. Only a person's own check forgives how a file was saved.
{ printf '\357\273\277' && cat "$right"; } >marked
{ cat "$right" && printf '\032'; } >ctrl-z
{ printf '\377\376' && sed 's/./&@/g' "$right" | awk '{ printf "%s\n@", $0 }' | tr @ '\000'; } >utf-16
for saved in marked ctrl-z utf-16; do
    run 0 winmove check --ignore-space "$input" $saved
    kattis 43 $saved
    kattis 43 $saved space_change_sensitive
    testlib 2 'wrong output format' check "$input" $saved answer
    testlib 2 'wrong output format' check --ignore-space "$input" $saved answer
    run 1 stress number --ignore-space --input "$input" cat $saved
done
has out 'the output is UTF-16'
printf '\377\376m@e@\n@+@ @1@\n@' | tr @ '\000' | run 43 winmove referee --convention kattis deck.in answer ./
has err 'this is UTF-16'

run 2 winmove check --convention kattis --typo "$input" answer ./ </dev/null
run 2 winmove check --convention katis "$input" answer ./ </dev/null

# refereed WRONG_CODE ARGUMENT...: the faults that only a tool which closes the pipe can show.
refereed() {
    wrong_code=$1
    shift
    { printf 'me\n+ 1\n' && sleep 1 && echo junk; } | run "$wrong_code" winmove referee "$@"
    has err 'output after the last card: "junk"'
    yes '' | run "$wrong_code" winmove referee "$@"
    has err 'endless blank output in place of its choice'
    { printf 'me\n+ 1\n' && yes ''; } | run "$wrong_code" winmove referee "$@"
    has err 'endless blank output after the last card'
    { printf 'me\n+' && yes ' ' | tr -d '\n'; } | run "$wrong_code" winmove referee "$@"
    has err 'endless blank output in place of move 1'
    # The pipe stays open, so only a verdict at the first losing move ends this.
    echo you >&3
    run "$wrong_code" winmove referee "$@" <&3
    has err 'choosing "you" loses'
}
mkfifo open
exec 3<>open
refereed 43 --convention kattis deck.in answer ./ -flag
refereed 1 --convention testlib deck.in log
feed 'me\n+ 1\n\n' 42 winmove referee --convention kattis deck.in answer ./
printf 'me\n+ 1\n' >&3
run 0 winmove referee deck.in <&3

# A solution that reads to the end of its input gets there.
mkfifo pipe
# shellcheck disable=SC2094 # the FIFO closes the loop
{ printf 'me\n+ 1\n' && cat >/dev/null; } <pipe | "$WINMOVE" referee --convention testlib deck.in log >pipe 2>err
has err 'ok '

# After a wrong answer it sees no end before the interactor's own. Here the verdict waits for a reader.
if [ "$PLATFORM" != standard ]; then
    mkdir held
    mkfifo held/judgemessage.txt
    # shellcheck disable=SC2094 # the FIFO closes the loop
    { echo you && cat >/dev/null && : >ended; } <pipe |
        "$WINMOVE" referee --convention kattis deck.in answer held >pipe 2>waiting &
    await grep -qs 'wrong answer' waiting
    sleep 1
    [ ! -e ended ] || { cat held/judgemessage.txt && fail "the interactor closed its output first"; }
    has held/judgemessage.txt 'choosing "you" loses'
    wait
fi

# UOJ names the interactor's own input as the log.
[ "$PLATFORM" = standard ] || other_names='/dev/fd/0 pipe'
for log in /dev/stdin /dev/stdout ${other_names-}; do
    # shellcheck disable=SC2094 # the FIFO closes the loop
    winmove cards <pipe | winmove referee --convention testlib "$ROOT/samples/cards/gcpc1.in" "$log" ans >pipe 2>err ||
        fail "a right solution fails with the log $log"
done

for game in number:"$input" cards:deck.in; do
    run 42 winmove "${game%%:*}" --strict --convention kattis --max=3 flag <"${game#*:}"
    is out ''
    # A flag may happen to be a file's name.
    feed 'junk\n' 43 winmove "${game%%:*}" --strict --convention kattis "${game#*:}"
    run 42 winmove "${game%%:*}" --strict --convention kattis wrong <"${game#*:}"
    feed '1 \n' 43 winmove "${game%%:*}" --strict --convention kattis
    testlib 0 ok "${game%%:*}" --strict --testset tests --group 2 \
        --testOverviewLogFileName a --testMarkupFileName b --testCase 1 --testCaseFileName c <"${game#*:}"
    is out ''
    run 0 winmove "${game%%:*}" --help
    lacks out --test
    testlib 3 FAIL "${game%%:*}" --strict titled.in
    run 0 winmove "${game%%:*}" --strict --convention plain "${game#*:}"
    is out ''
    run 2 winmove "${game%%:*}" --convention kattis "${game#*:}"
    has err 'needs --strict'
done

run 0 winmove cards --strict deck.in
is out ''
# invalid DECK CAUSE
invalid() {
    feed "$1" 2 winmove cards --strict
    has err "$2"
}
invalid '0\n1\n' 'the number of cards must be from 1 to 300, not 0'
invalid '301\n' 'from 1 to 300, not 301'
invalid '2\n+ 4\n+ 4\n1\n' '<stdin>:3:1: error: "+ 4" is repeated from line 2'
invalid '1\n+ 0\n1\n' 'from 1 to 1000000, not 0'
invalid '1\n* 1000001\n1\n' 'not 1000001'
invalid '1\n+ 1\n1000001\n' 'the start value must be'
invalid '1\n+7\n1\n' 'expected a space'
invalid '1\nx 7\n1\n' 'expected card 1 of 1'
invalid '1\n+ 07\n1\n' 'no leading zero'
invalid '1\r\n+ 7\r\n1\r\n' 'carriage return'
invalid '2\n+ 7\n1\n' 'expected card 2 of 2'
invalid '1\n+ 7\n1' 'expected a line feed'
invalid '1\n+ 7\n1\n\n' 'nothing may follow'
