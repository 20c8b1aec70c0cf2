#!/bin/sh
# The rules of docs/architecture.md: includes point one way, and a Text's stream stays in text/.
# shellcheck source=tests/cli/lib.sh
. "$ROOT/tests/cli/lib.sh"

# uses_only FOLDER ALLOWED: ALLOWED is a list of folders, with | between them.
uses_only() {
    ! grep -r '#include "[a-z]*/' "$ROOT/src/$1" | grep -Ev "\"($2)/" || fail "$1 reaches too far"
}

# in_order FIRST FOLDER...: each folder uses only itself and those before it.
in_order() {
    above=$1
    shift
    for folder; do
        above="$above|$folder"
        uses_only "$folder" "$above"
    done
}

for folder in number cards submit threads; do
    uses_only $folder $folder
done
in_order threads verify
in_order threads sylver/base
for folder in sweep scan facts; do
    uses_only sylver/$folder "sylver/(base|$folder)"
done
in_order 'sylver/(base|sweep|scan|facts)' sylver/search sylver/proof sylver/api
in_order verify os text game format judge analysis coach stress cli
[ "$(cd "$ROOT/src/sylver" && echo *)" = 'api base facts proof scan search sweep' ] ||
    fail "src/sylver has something with no place in that order"

# A module is a header and its source. No module of the library may include itself by way of others.
(cd "$ROOT/src" && grep -r '#include "sylver/' sylver) |
    sed 's/\.[ch]:#include "/ /; s/\.h".*//' >includes
[ -s includes ] || fail "found no include"
run 0 tsort includes
is err ''

! grep -rE '(->|\.)stream\b|text/stream\.h' "$ROOT/src" |
    grep -v /src/text/ || fail "a file reaches into Text"
