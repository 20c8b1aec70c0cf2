#!/bin/sh
# Holds us to release 1.0.0: what its library and its command lines printed, today's must print.
# shellcheck source=tests/cli/lib.sh
. "$ROOT/tests/cli/lib.sh"
PATH=$(dirname "$WINMOVE"):$PATH
ln -s "$ROOT/samples" samples

run 0 "$TOOLS/release_program"
same out "$ROOT/tests/release/program.out"

sed -n 's/^\$ //p' "$ROOT/tests/release/commands" | while IFS= read -r command; do
    printf '$ %s\n' "$command"
    code=0
    sh -c "$command" </dev/null 2>/dev/null || code=$?
    echo "[exit $code]"
done | sed 's/, "moves": .*/}/' >printed # JSON may gain fields at its end
diff "$ROOT/tests/release/commands" printed || fail "a released command line has changed"
