#!/bin/sh
# shellcheck source=tests/cli/lib.sh
. "$ROOT/tests/cli/lib.sh"
cp "$ROOT"/samples/number/poj1143.* "$ROOT"/samples/cards/gcpc1.* .

run 0 winmove test poj1143.* gcpc1.*
is out 'ok   poj1143.in\nok   gcpc1.interaction\n2 passed, 0 failed\n'
mv poj1143.out poj1143.ans
run 0 winmove test poj1143.in
cp poj1143.in OLD.IN
cp poj1143.ans OLD.OUT
run 0 winmove test OLD.*
has out '1 passed'

sed 's/4 5 6/4 5/' poj1143.ans >poj1143.out
run 1 winmove test poj1143.in gcpc1.interaction
has out 'case 3 (open: 2 3 4 5 6)'
has out 'expected "The winning moves are: 4 5\n"'
has out 'actual   "The winning moves are: 4 5 6\n"'
has out '1 passed, 1 failed'
sed '$d' poj1143.ans >poj1143.out
run 1 winmove test poj1143.in
cp poj1143.in lonely.in
run 1 winmove test lonely.in
has out 'no expected file'
run 1 winmove test 'nothing/*'
run 2 winmove test .

# edited SED_SCRIPT MESSAGE
edited() {
    sed "$1" gcpc1.interaction >bad.interaction
    run 1 winmove test bad.interaction
    has out "$2"
}
edited '8s/.*/<+ 7/;9s/.*/>* 4/' 'the solution lost'
edited '9s/7/2/' 'already played'
edited '8s/</>/' "expected the judge's line"
edited 9d 'found the end of the input'
edited 9p 'nothing after the last card'
