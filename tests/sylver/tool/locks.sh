#!/bin/sh
# Runs that share a proof file take turns by a lock, and no wait for it is silent or endless.
# shellcheck source=tests/support/lib.sh
. "$ROOT/tests/support/lib.sh"
needs_os
command -v flock >/dev/null || exit 77

# hold FILE takes the lock, on a descriptor that `unlocked` keeps from winmove.
hold() {
    exec 4>>"$1"
    flock 4
}
release() {
    exec 4>&-
}
unlocked() {
    exec "$TOOLS/signals" "$WINMOVE" "$@" 4>&-
}
ends_with() {
    code=0
    wait $! || code=$?
    [ $code -eq "$1" ] || fail "exit code $code, not $1"
}

# A run waits for whoever holds the lock, and then adds only what is still missing.
run 0 winmove analyze --proof whole.proof 8 10 22
hold locked.proof
unlocked analyze --proof locked.proof 8 10 22 >out 2>err &
await grep -qs 'locked.proof: note: waiting for another program' err
[ ! -s locked.proof ] || fail "a run wrote to a locked file"
cat whole.proof >&4
release
ends_with 0
same locked.proof whole.proof

hold locked.proof
unlocked analyze --time-limit 0.2 --proof locked.proof 4 >out 2>err &
ends_with 3
has err 'cannot lock locked.proof: another program still holds it'
release

# stuck_at_save OPTION...: the lock is taken between two positions of one run.
stuck_at_save() {
    rm -f stuck.proof* positions out err
    mkfifo positions
    unlocked analyze --proof stuck.proof "$@" <positions >out 2>err &
    exec 3>positions
    echo 4 6 >&3
    await grep -qs outcome out
    hold stuck.proof
    echo 4 5 >&3
    await grep -qs waiting err
}
has_lost_nothing() {
    exec 3>&-
    release
    has out 'winning moves: 11'
    has err 'the new claims are in stuck.proof.unsaved'
    cat stuck.proof.unsaved >>stuck.proof
    run 0 winmove verify stuck.proof 4 5
}
stuck_at_save
kill -s INT $!
ends_with 130
has_lost_nothing
stuck_at_save --time-limit 1
ends_with 3
has_lost_nothing

[ "$(uname)" = Linux ] || exit 0
on_file_system() {
    kind=$1
    shift
    env LOCKS="$kind" LD_PRELOAD="$TOOLS/liblocks.so" ASAN_OPTIONS=verify_asan_link_order=0 "$WINMOVE" "$@"
}
run 3 on_file_system none analyze --proof whole.proof 4
has err 'cannot lock whole.proof: No locks available'
same whole.proof locked.proof
run 0 on_file_system mandatory analyze --proof whole.proof 4
is err ''
has whole.proof '{4}: 6 wins'
