#!/bin/sh
# The rules of docs/architecture.md: includes point one way, and a Text's stream stays in text/.
# shellcheck source=tests/cli/lib.sh
. "$ROOT/tests/cli/lib.sh"

# uses_only FOLDER ALLOWED: ALLOWED is a list of folders, with | between them.
uses_only() {
    ! grep -r '#include "[a-z]*/' "$ROOT/src/$1" | grep -Ev "\"($2)/" || fail "$1 reaches too far"
}

for folder in number cards submit sylver verify; do
    uses_only $folder $folder
done
above=verify
for folder in os text game format judge analysis coach stress cli; do
    above="$above|$folder"
    uses_only $folder "$above"
done

! grep -rE '(->|\.)stream\b|text/stream\.h' "$ROOT/src" |
    grep -v /src/text/ || fail "a file reaches into Text"
