#!/bin/sh
# The editorial's common bugs: each has a wrong submission, whose smallest failing input is the one shown.
# shellcheck source=tests/support/lib.sh
. "$ROOT/tests/support/lib.sh"
command -v cc >/dev/null || exit 77

# shellcheck disable=SC2016 # Markdown
sed -n 's/.*<!-- \([a-z_0-9]*\) --> | `\([^`]*\)`.*/\1 \2/p' "$ROOT/docs/algorithms.md" "$ROOT/README.zh-CN.md" |
    sort -u >bugs
[ "$(wc -l <bugs)" -ge 12 ] || fail "the table of bugs was not read"
while read -r bug input; do
    edit=$(ls "$ROOT"/packaging/submissions/*/wrong_answer/"$bug".sed)
    problem=$(basename "${edit%/wrong_answer/*}" | sed 's/number/poj1143/; s/cards/even-odd/')
    sed -f "$edit" "$ROOT/samples/submissions/$problem.c" >wrong.c
    run 1 unhurried_stress "$problem" --force wrong.c </dev/null
    awk -v is_poj="$([ "$problem" != poj1143 ] || echo 1)" \
        'NF && !(is_poj && $0 == 0) { printf "%s%s", (NR > 1 ? " / " : ""), $0 }' winmove-failure.in >found
    is found "$input"
done <bugs

# Each piece of C in the editorial is cut from a submission.
cat "$ROOT"/samples/submissions/*.c >submissions
awk 'NR == FNR { all = all $0 "\n"; next }
     /^```/ { if (is_c) print index(all, block) ? "cut" : block; is_c = $0 == "```c"; block = ""; next }
     { block = block $0 "\n" }' submissions "$ROOT/docs/algorithms.md" >pieces
[ "$(sort -u pieces)" = cut ] || fail "a piece is from no submission: $(cat pieces)"
# Pasted one after another, they compile.
awk '/^```/ { is_c = $0 == "```c"; next } is_c' "$ROOT/docs/algorithms.md" >pasted.c
has pasted.c fill_table
run 0 "$CC" -std=c89 -c pasted.c
