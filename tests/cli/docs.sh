#!/bin/sh
# Runs the commands in every "console" block of the docs, which must print what the block shows.
# shellcheck source=tests/cli/lib.sh
. "$ROOT/tests/cli/lib.sh"
PATH=$(dirname "$WINMOVE"):$PATH
ln -s "$ROOT/samples" samples

for page in "$ROOT/README.md" "$ROOT"/docs/*.md; do
    last=$page
    awk '/^```/ { on = $0 == "```console"; next } on' "$page" >shown
    sed -n 's/^\$ //p' shown | while IFS= read -r command; do
        printf '$ %s\n' "$command"
        sh -c "$command" </dev/null 2>&1 || :
    done >printed
    diff shown printed || fail "the page shows other output"
    cat shown >>everything
done
has everything '$ winmove analyze'
