#!/bin/sh
# A fault in the checker's own bookkeeping ends the check with an error, in a Release build too.
# shellcheck source=tests/support/lib.sh
. "$ROOT/tests/support/lib.sh"
sources=$ROOT/src/sylver/verify

compile() {
    run 0 "$CC" -std=c11 -O1 -DNDEBUG -DTHREADS_HEADER='"sylver/engine/threads/none.h"' \
        -I"$ROOT/src" -I"$ROOT/include" "$@"
}
compile -c "$sources"/*.c "$ROOT/src/sylver/engine/threads/pool.c" "$ROOT/tests/sylver/verify/one_claim.c"
compile ./*.o -o sound

# fault FILE EDIT FUNCTION CLAIM...: the claim is false, and the function's guard must notice the edit.
fault() {
    file=$1 edit=$2 function=$3
    shift 3
    run 1 ./sound "$@"
    sed "$edit" "$sources/$file.c" >edited.c
    ! cmp -s edited.c "$sources/$file.c" || fail "this edit no longer fits $file.c: $edit"
    mv "$file.o" sound.kept
    compile edited.c ./*.o -o faulty
    mv sound.kept "$file.o"
    run 3 ./faulty "$@"
    has err 'the checker has a fault of its own'
    has err "$function requires"
}

late='-- 8 30 34 301 307'
# shellcheck disable=SC2086 # a list of words
{
    # The children stop short, one is left out, or their rows are dropped before they are read.
    fault rounds 's/part->rows, part->wanted, part->genus)/part->rows, 128, part->genus)/' try_even_move $late
    fault rounds 's/for (size_t i = 0; i < part->genus &&/for (size_t i = 1; i < part->genus \&\&/' \
        find_even_move $late
    fault rounds 's/->last_reader <= genus/->genus <= genus/' reader_of -- 12 26 34 301 307
    # A claim is looked up in a row that nobody asked for.
    fault solve 's/position, row + 1)/position, 1)/; s|least_odd(&position) / 2 + 1|1|' reader_of $late
    # The goal itself stops short, and a task is never run.
    fault rounds 's/round_up(rows, GOAL_STEP)/GOAL_STEP/' rows_of $late
    fault budget 's/if (index >= tasks->count)/if (index + 1 >= tasks->count)/' budget_run_tasks -- 4 5
    # A cycle is compared with rows that were never solved.
    fault solve 's/position, start + together)/position, 1)/' require_period 1025 2 -- 4 6
    # A claim is passed over, or all are.
    fault solve 's/i-- > solver->first_ground;/--i > solver->first_ground;/' solve_with_grounds -- 4 5
    fault solve 's/bool holds = ALLOCATE(/bool holds = false \&\& ALLOCATE(/; s/count) || give_up(checker);/count);/' \
        checker_solve -- 4 5
}
