#!/bin/sh
# Runs the commands in every "console" block of the docs, which must print what the block shows.
# tests/install/docs runs the "sh" blocks, tests/install/windows the "bat" blocks, and powershell.sh its own.
# No other kind of block may show a command.
# shellcheck source=tests/support/lib.sh
. "$ROOT/tests/support/lib.sh"
needs_os
PATH=$(dirname "$WINMOVE"):$PATH
export NO_COLOR=1
ln -s "$ROOT/samples" "$ROOT/packaging" "$ROOT/src" .

# A game runs on a terminal, where the entries that the page shows after its prompts are typed.
replay() {
    case $1 in
    'winmove play '*)
        sed -nE "s/^(.*\\(yes\\/no\\) |Your move: )/\\1$(printf '\t')/p" "$work/shown" |
            "$TOOLS/terminal" 80 sh -c "$1"
        ;;
    *) eval "$1" </dev/null 2>&1 ;;
    esac
}

# A reader types a page's commands into one shell, so a "cd" or a variable lasts.
replay_page() (
    set +eu
    unset -f winmove stress
    sed -n 's/^\$ //p' shown | while IFS= read -r command; do
        printf '$ %s\n' "$command"
        replay "$command"
    done
)

for page in "$ROOT"/README*.md "$ROOT"/docs/*.md "$ROOT"/docs/sylver/*.md; do
    case $page in */docs/sylver/*) has_engine || continue ;; esac
    last=$page
    awk '/^ *```/ { kind = kind ? "" : $1; next }
         kind && kind !~ /console|sh$|bat$|powershell$/ && /^ *(\$ |winmove[ -]|cmake |cc )/ { print; bad = 1 }
         END { exit bad }' "$page" || fail "a command stands in a block that no test runs"
    # A build with no engine leaves out each block that needs one.
    awk -v engine="$SYLVER" '/^```/ {
            if (engine || block !~ /winmove (analyze|verify)/) printf "%s", block
            on = $0 == "```console"; block = ""; next }
        on { block = block $0 "\n" }' "$page" >shown
    replay_page >printed || :
    diff shown printed || fail "the page shows other output"
    cat shown >>everything
done
! has_engine || has everything '$ winmove analyze'
has everything 'Your move: '
