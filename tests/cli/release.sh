#!/bin/sh
# Holds us to each release: what its library and its command lines printed, today's must print.
# shellcheck source=tests/cli/lib.sh
. "$ROOT/tests/cli/lib.sh"
PATH=$(dirname "$WINMOVE"):$PATH
export LC_ALL=C

# A JSON object may gain fields at its end. This takes them off again.
drop_new_fields() {
    awk 'NR == FNR { recorded[FNR] = $0; next }
         { old = recorded[FNR]; start = substr(old, 1, length(old) - 1) ", \""
           print old ~ /^\{"/ && index($0, start) == 1 ? old : $0 }' "$1" -
}

for release in "$ROOT"/tests/release/*/; do
    version=$(basename "$release")
    mkdir "$work/$version"
    cd "$work/$version"
    ln -s "$ROOT/samples" samples

    run 0 "$TOOLS/release_$version"
    same out "$release/program.out"

    sed -n 's/^\$ //p' "$release/commands" | while IFS= read -r command; do
        printf '$ %s\n' "$command"
        code=0
        sh -c "$command" </dev/null 2>/dev/null || code=$?
        echo "[exit $code]"
    done | drop_new_fields "$release/commands" >printed
    diff "$release/commands" printed || fail "a command line of $version has changed"
done
