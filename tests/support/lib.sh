# Shared by the end-to-end tests. CTest sets WINMOVE (the program) and ROOT (the source tree).
# Each script works in a scratch folder of its own, and stops at its first failed check.
# shellcheck shell=sh
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
last="(nothing yet)"

winmove() {
    "$WINMOVE" "$@"
}

fail() {
    echo "FAILED: $1"
    echo "after: $last"
    for stream in out err background; do
        [ ! -s $stream ] || { echo "--- $stream"; head -n 60 $stream; }
    done
    exit 1
}

# run CODE COMMAND...: expects that exit code, and keeps the output in the files out and err.
run() {
    wanted=$1
    shift
    last=$*
    code=0
    "$@" >out 2>err || code=$?
    [ "$code" = "$wanted" ] || fail "exit code $code, not $wanted"
}

# feed INPUT CODE COMMAND...: the same, with INPUT, which may hold printf's escapes, on stdin.
feed() {
    printf '%b' "$1" >in
    shift
    run "$@" <in
}

# await COMMAND...: waits until the command succeeds, which work in the background must bring about.
# A failure shows what that work wrote to the file named background.
await() {
    await_end=$(($(date +%s) + 180))
    until "$@"; do
        [ "$(date +%s)" -lt $await_end ] || fail "waited in vain for: $*"
        sleep 1
    done
}

has() {
    grep -qF -- "$2" "$1" || fail "$1 lacks: $2"
}

lacks() {
    [ -e "$1" ] || fail "there is no $1"
    ! grep -qF -- "$2" "$1" || fail "$1 has: $2"
}

is() {
    printf '%b' "$2" | cmp -s - "$1" || fail "$1 is not: $2"
}

same() {
    cmp "$1" "$2" || fail "$1 and $2 differ"
}

# refused CAUSE ARGUMENT...
refused() {
    cause=$1
    shift
    run 2 winmove "$@" </dev/null
    has err "$cause"
}

# with_room BLOCKS COMMAND...: no file may grow past that size, as on a full disk. Both output
# streams go to the file err.
with_room() {
    room=$1
    shift
    (
        ulimit -f "$room"
        "$@" 2>&1 && echo 0 || echo $?
    ) | cat >with_room
    sed '$d' with_room >&2
    return "$(tail -n 1 with_room)"
}

no_draft_is_left() {
    [ -z "$(find . -name '.winmove-*')" ] || fail "a draft was left"
}

fits_80_columns() {
    awk 'length > 80 { exit 1 }' "$1" || fail "$1 has a line over 80 columns"
}

# versus DECK SEED SOLUTION...: one refereed game, whose exit code is the referee's.
versus() {
    versus_deck=$1 versus_seed=$2
    shift 2
    rm -f pipe
    mkfifo pipe
    # shellcheck disable=SC2094 # the FIFO closes the loop
    "$@" <pipe | winmove referee "$versus_deck" --seed "$versus_seed" --log game.interaction --force >pipe
}

listed_commands() {
    winmove --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p'
}

# For a test of what needs the operating system: CTest counts this exit code as skipped.
needs_os() {
    [ "$PLATFORM" != standard ] || exit 77
}

# With WINMOVE_ALL_TOOLS set, no test is left out for want of a program.
is_installed() {
    command -v "$1" >/dev/null || [ -n "${WINMOVE_ALL_TOOLS:-}" ]
}

has_engine() {
    [ "$SYLVER" = 1 ]
}

# copy_project FOLDER: the project's files as they are now, committed or not.
copy_project() {
    mkdir "$1"
    (cd "$ROOT" && git ls-files -co --exclude-standard | tar -cf - -T -) | tar -xf - -C "$1"
}

stress() {
    "$WINMOVE-stress" "$@"
}

# For a test of which input is found. The search then ends alike on every machine, but may take
# thousands of runs.
unhurried_stress() {
    stress --shrink-time 9000 "$@"
}
