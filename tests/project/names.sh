#!/bin/sh
# The names that the docs show, and so that users' programs rely on. One may go only with an upgrade
# step in CHANGELOG.md.
# shellcheck source=tests/support/lib.sh
. "$ROOT/tests/support/lib.sh"

while read -r command options; do
    case $command in analyze | verify) has_engine || continue ;; esac
    if [ "$command" = stress ]; then run 0 stress --help; else run 0 winmove "$command" --help; fi
    for option in $options; do
        has out "  $option "
    done
done <<END
number --format --strict --explain --trace --dot --convention
cards --explain --trace --dot --strict --convention
analyze --open --first --any --time-limit --up-to --threads --memory --proof --work --estimate --explain --dot --json --stats
verify --quick -o --force --work --time-limit --threads --memory
play --open --seed --count
bundle -o --force
test --format
gen --seed --count --format --all --repeats --suite --answers -o --force
check --format --ignore-space --convention
referee --seed --log --force --convention
stress --rounds --seed --time-limit --memory-limit --shrink-time --sanitize --csv --keep --force --input --format --cases --ignore-space --repeats
END

{
    echo '#include <winmove/winmove.h>'
    echo 'int main(void) {'
    for name in wm_number_new wm_number_free wm_number_play wm_number_winning_moves wm_cards_new \
        wm_cards_free wm_card_classify wm_cards_play wm_cards_wins wm_cards_choose wm_sylver_new \
        wm_sylver_free wm_sylver_has_threads wm_sylver_set wm_sylver_watch wm_sylver_analyze \
        wm_sylver_estimate wm_sylver_refusal wm_sylver_tell wm_sylver_cite \
        WM_VERSION WM_NUMBER_ALL WM_CARDS_MIN_CAP WM_SYLVER_THREADS WM_SYLVER_MEMORY WM_SYLVER_FIRST \
        WM_SYLVER_UP_TO WM_SYLVER_KEEP WM_SYLVER_ANY WM_SYLVER_WORK; do
        echo "(void)$name;"
    done
    echo 'return 0; }'
} >names.c
run 0 "$CC" -I "$ROOT/include" -c names.c

has_engine || exit 0
{
    winmove analyze --json --proof fields.proof 8 10 22
    winmove analyze --json --any 16 24
    winmove analyze --json --estimate 8 14
} >json
for field in chosen outcome winning_moves complete gcd open_count largest_open examined_up_to moves \
    move reply rest cycle_start cycle_period listed_up_to assumes next_reply positions memory_bytes \
    seconds shapes seconds_to_start; do
    has json "\"$field\": "
done
