#!/bin/sh
# The first dialect that compiles is used, and a compile error is always the solution's own. A language is
# left out if its compiler is missing, unless WINMOVE_ALL_TOOLS is set.
# shellcheck source=tests/support/lib.sh
. "$ROOT/tests/support/lib.sh"
cp "$ROOT"/tests/stress/solutions/* .
winmove bundle poj1143 -o number.c

# passes PROBLEM SOURCE NOTE: NOTE is what the one note on its dialect says, or is empty if there is none.
passes() {
    run 0 stress "$1" --input "$ROOT/samples/number/poj1143.in" "$2"
    [ "$(grep -c 'may refuse' err)" -eq "$([ -z "$3" ] && echo 0 || echo 1)" ] || fail "the notes are wrong"
    has err "$3"
}

# with SOURCE LINE: the model solution and one more line.
with() {
    { cat number.c && echo "$2"; } >"$1"
}

refused() {
    run 1 stress poj1143 "$1"
    has out 'compile error'
    has out "$2"
}

if is_installed cc; then
    passes poj1143 number.c ''
    sed 's/^    return 0;$/    getchar();/' number.c >no_return.c
    passes poj1143 no_return.c ''
    with loop.c 'void f(void) { for (int i = 0; i < 2; i++) continue; }'
    ! cc --version | grep -q 'Free Software' ||
        passes poj1143 loop.c 'POJ may refuse this source, since it is not C89: main.c:'
    passes number loop.c ''
    with inline.c 'inline __attribute__((noinline)) int f(void) { return getchar(); } int g(void) { return f(); }'
    passes number inline.c 'a judge may refuse this source, since it is not C11'
    { winmove bundle zoj1039 && echo '// a comment'; } >comment.c
    passes zoj1039 comment.c ''
    ! cc --version | grep -q 'Free Software' || passes uva1558 comment.c 'UVa may refuse'

    # Our own trouble is no compile error.
    mkdir broken
    printf '#!/bin/sh\necho "gcc: fatal error: no room" >&2; exit 1\n' >broken/gcc
    chmod +x broken/gcc
    run 3 env PATH="$work/broken:$PATH" "$WINMOVE-stress" poj1143 number.c
    has err 'gcc fails here even on an empty program: gcc: fatal error: no room'
fi

if is_installed g++; then
    old='#include <string>
using namespace std; int data[9]; void f(char *line) { gets(line); data[0] = 1; }'
    with old.cpp "$old"
    passes poj1143 old.cpp ''
    passes number old.cpp 'a judge may refuse this source, since it is not C++20'
    with lambda.cpp 'int f() { return [] { return 1; }(); }'
    passes poj1143 lambda.cpp 'POJ may refuse this source, since it is not C++98: main.cpp:'
    with auto.C 'auto f = [] { return 1; };'
    passes poj1143 auto.C 'POJ may refuse'
    passes 'Baekjoon 6329' auto.C ''
    with new.cpp '#include <utility>
enum class E { A }; int f() { return std::to_underlying(E::A); }'
    passes number new.cpp 'to_underlying'
    with CAPITALS.C 'int class;'
    passes number CAPITALS.C 'may refuse'

    # The error is that of the dialect that fits best, with no warning before it.
    with typo.cpp "auto f = [] { return 1; }; auto g = nullptr; int h = missing_name;"
    refused typo.cpp missing_name
    lacks out 'does not name a type'
    with typo.cpp "$old int h = missing_name;"
    run 1 stress number typo.cpp
    sed -n '/error: /p' out | sed -n 2p | grep -q missing_name || fail "another error comes first"
    refused typo.cpp missing_name
    lacks out 'warning: '
    with header.cpp '#include "stdafx.h"'
    refused header.cpp "hint: that header is Visual C++'s own"
    with wide.cpp '__int64 wide;'
    refused wide.cpp "hint: __int64 is Visual C++'s own word"
    run 1 stress poj1143 lambda.cpp wide.cpp --rounds 1
    grep -q '^lambda.cpp  *accepted .*POJ may refuse' out || fail "a class has no note"
    grep -q "^wide.cpp  *compile error .*Visual C++'s own" out || fail "a class has no cause"
fi

if is_installed python3; then
    echo 'print "old"' >print.py
    refused print.py 'hint: this is Python 2'
    echo 'raw_input()' >input.py
    run 1 stress poj1143 input.py
    has out 'hint: this is Python 2'
fi

if is_installed javac; then
    { cat number.java && printf "class Times { char sign = '\303\227'; }\n"; } >utf8.java
    passes poj1143 utf8.java ''
    { printf '// \321\371\300\375\n' && cat number.java; } >gbk.java
    run 0 stress poj1143 --input "$ROOT/samples/number/poj1143.in" gbk.java
    cat >helpers.java <<'END'
class First { public static void main(String[] words) { System.exit(7); } }
public class Second { public static void main(String[] words) { System.exit(8); } }
class Main { public static void main(String[] words) { System.exit(9); } }
END
    run 1 stress poj1143 helpers.java
    has out 'code 9'
    sed '2d; s/First { public static/First {/; s/Main/Last/' helpers.java >instance.java
    run 1 stress poj1143 instance.java
    has out 'code 9'
fi

if is_installed fpc; then
    # In Delphi an integer has 32 bits.
    echo 'begin halt(sizeof(integer)) end.' | tee size.pas >size.dpr
    run 1 stress poj1143 size.dpr
    has out 'code 4'
    run 1 stress poj1143 size.pas
    has out 'code 2'
    echo 'function f: integer; begin Result := 9 end; begin halt(f) end.' >result.pas
    run 1 stress poj1143 result.pas
    has out 'code 9'
fi

if is_installed go; then
    unset HOME XDG_CACHE_HOME GOCACHE
    passes poj1143 number.go ''
fi
