#!/bin/sh
# The rules of docs/architecture.md: includes and calls point one way, between folders and inside one.
# shellcheck source=tests/support/lib.sh
. "$ROOT/tests/support/lib.sh"
cd "$ROOT/src"

# in_order FIRST FOLDER...: each folder includes only from itself and from those before it. FIRST may
# be several folders, with | between them.
in_order() {
    allowed=$1
    shift
    for folder; do
        allowed="$allowed|$folder"
        ! grep -r '#include "[a-z]*/' "$folder" | grep -Ev "\"($allowed)/" || fail "$folder reaches too far"
    done
}

! grep -r '#include *["<]\.' . || fail "an include is relative, which hides its folder"
in_order base/os base/os base/text base/cli
in_order base number
in_order base cards
in_order 'base|number' position
in_order 'base|number|cards|position' submit kit learn stress
[ "$(echo [!s]*/ st*/ su*/)" = 'base/ cards/ kit/ learn/ number/ position/ stress/ submit/' ] ||
    fail "a folder has no place in that order"
! grep -rlE 'wm_sylver|winmove/(sylver|proof)\.h' base number cards position submit kit stress learn ||
    fail "a folder outside sylver knows the engine"
! grep -rE '(->|\.)stream\b|text/stream\.h' . | grep -v ^./base/text/ || fail "a file reaches into Text"

if has_engine; then
    engine=sylver/engine tool=sylver/tool
    in_order $engine/threads $engine/threads sylver/verify
    ! grep -rE 'assert *\(|NDEBUG' sylver/verify || fail "a guard of the checker can be compiled out"
    ! grep -E '#include *("|<winmove)|assert *\(|NDEBUG|^#if' sylver/plain/plain_check.c ||
        fail "the plain checker does not stand alone, or is not the same in every build"
    [ "$(wc -l <sylver/plain/plain_check.c)" -le 700 ] || fail "the plain checker has over 700 lines"
    in_order $engine/threads $engine/base
    for solver in sweep scan facts; do
        in_order "$engine/(threads|base)" $engine/$solver
    done
    in_order "$engine/(threads|base|sweep|scan|facts)" $engine/search $engine/proof $engine/api
    in_order 'base|position|learn|sylver/verify' $tool/machine $tool/proof $tool/report $tool
    ! grep -r '#include "sylver/verify/' $tool | grep -v '"sylver/verify/verify\.h"' ||
        fail "the tool reaches into the checker"
fi

# A module is a header and its source. No module may include itself by way of others.
grep -r '#include "[a-z]*/' . | sed 's|^\./||; s/\.[ch]:#include "/ /; s/\.[ch]".*//' >"$work/includes"
cd "$work"
has includes 'number/command number/answers'
run 0 tsort includes
is err ''

# Nor may an object file call itself by way of others, as a shared header would allow.
command -v nm >/dev/null || exit 0
find "$BUILD/src" "$BUILD/CMakeFiles/winmove.dir" -name '*.c.o' -exec nm -AP {} + | awk '
    $3 ~ /^[TDRB]$/ { home[$2] = $1 }
    $3 == "U" { caller[++calls] = $1; callee[calls] = $2 }
    END { for (i = 1; i <= calls; i++) if (callee[i] in home) print caller[i], home[callee[i]] }' >calls
has calls answers.c.o
run 0 tsort calls
is err ''
