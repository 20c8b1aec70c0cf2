#!/bin/sh
# winmove-stress builds source files. A language is left out if its compiler is missing, unless
# WINMOVE_ALL_TOOLS is set.
# shellcheck source=tests/support/lib.sh
# shellcheck disable=SC2016 # a file's name is not for a shell
. "$ROOT/tests/support/lib.sh"
sample=$ROOT/samples/number/poj1143.in
mkdir temp
export TMPDIR="$work/temp"
winmove bundle poj1143 -o number.c
cp "$ROOT"/tests/stress/solutions/* .

# Each source gets an awkward name, a byte order mark and Windows line ends.
for pair in c:cc cpp:c++ java:javac py:python3 pas:fpc go:go rs:rustc; do
    extension=${pair%:*}
    is_installed "${pair#*:}" || continue
    source='./-o $(touch ran) `touch ran`; 1_test'.$extension
    { printf '\357\273\277' && awk '{ printf "%s\r\n", $0 }' "number.$extension"; } >"$source"
    run 0 stress poj1143 "$source" --input "$sample"
    has out 'all 1 input passed'
    has err "building $source: "

    printf '\n\n)(\n' >"broken.$extension"
    run 1 stress poj1143 "broken.$extension"
    grep -q '^compile error: .* refused the file$' out || fail "there is no verdict"
    grep -Eiq "main\.$extension(:3|\(3,|\", line 3)" out || fail "the compiler's line is missing"
done
[ ! -e ran ] || fail "a file's name reached a shell"
[ ! -e winmove-failure.in ] || fail "an input was kept for a compile error"

# A missing compiler is named.
run 2 env PATH=/nowhere "$WINMOVE-stress" poj1143 number.cpp
has err 'number.cpp is C++, which needs g++ or clang++ or c++ on the PATH'
run 2 stress poj1143 missing.cpp
has err 'cannot read missing.cpp'
run 2 stress poj1143 number.c input.txt
has err 'a source file gets no arguments'
printf '\377\376i\0n\0t\0' >wide.c
run 1 stress poj1143 wide.c
has out 'save it as UTF-8'

if is_installed javac; then
    # No class is public, the main one is not the first, and a comment is in GBK.
    { printf '// \321\371\300\375\n' && sed '/^package/d; s/^public final //' number.java; } >1143.java
    run 0 stress poj1143 --input "$sample" 1143.java
    has err ' Main.java'
fi

if is_installed python3; then
    # This name would hide a module of Python's own.
    { echo 'import fractions' && cat number.py; } >numbers.py
    run 0 stress poj1143 --input "$sample" numbers.py
    # A script that can run by itself chooses its interpreter.
    printf '#!/bin/sh\nexec "%s"\n' "$WINMOVE" >own.py
    chmod +x own.py
    run 0 stress poj1143 --input "$sample" ./own.py
fi

is_installed cc || exit 0

# A sample in its first comment does not make a source an input.
printf '/*\n2 2 5\n0\n*/\n' | cat - number.c >quotes.c
run 0 stress poj1143 --rounds 1 quotes.c

# The solution's own files land in its folder.
echo mine >out.txt
{ echo '#include <stdlib.h>' && sed 's/^int main(void)$/static int solve(void)/' number.c; } >solve.c
{ cat solve.c && echo 'int main(void) { freopen("out.txt", "w", stdout); return solve(); }'; } >redirects.c
run 1 stress poj1143 redirects.c
has out 'leftover freopen'
is out.txt 'mine\n'
# So do its temporary files. A link there is removed, and not followed.
mkdir precious
echo mine >precious/file
{ cat solve.c && printf 'int main(void) { system("ln -sf %s/precious .; : >$TMPDIR/left"); return solve(); }\n' "$work"; } >litters.c
run 0 stress poj1143 --input "$sample" litters.c
is precious/file 'mine\n'
run 2 stress poj1143 --force --keep number.c number.c
has err 'is an input of this run'

echo 'int main(void) { return 0; }' >empty.c
if cc -fsanitize=address,undefined empty.c -o empty 2>/dev/null && ./empty; then
    { cat solve.c && echo 'int main(int n, char **a) { char *volatile p = malloc(4); p[3 + n] = 0; return solve(); }'; } >overruns.c
    run 0 stress poj1143 --input "$sample" overruns.c
    has err '--sanitize finds more'
    run 1 stress poj1143 --sanitize overruns.c
    has out 'runtime error: a sanitizer found a fault'
    has out 'heap-buffer-overflow'
    has out ' --sanitize overruns.c'
    { cat solve.c && echo 'int main(int n, char **a) { volatile int x = 1 << (31 + n); return solve(); }'; } >shifts.c
    run 1 stress poj1143 shifts.c --sanitize
    has out 'shift exponent 32'
    { cat solve.c && echo 'int main(void) { char *volatile p = malloc(4); p = 0; return solve(); }'; } >leaks.c
    run 0 stress poj1143 --sanitize --input "$sample" leaks.c
    lacks err '--sanitize finds more'

    # A failure names its line, and keeps the plain build's verdict.
    printf '#include <stdlib.h>\nint main(int n, char **a) {\nchar *volatile p = malloc(4);\np[3 + n] = 0; return 0; }\n' >wrong.c
    run 1 stress poj1143 wrong.c
    has out 'failed (seed 1): wrong answer'
    has out 'heap-buffer-overflow'
    has out 'in the source at main.c:4'
    printf 'int f(int n) {\nif (n > 5) return 1;\n}\nint main(int n, char **a) { return f(n) & 0; }\n' | tee lacking.c >lacking.cpp
    run 1 stress poj1143 lacking.c
    grep -q '^  main.c:3:1: warning: ' out || fail "the warning is not shown"
    if is_installed c++; then
        run 1 stress poj1143 --time-limit 0.5 lacking.cpp
        has out '  main.cpp:1:5: runtime error: execution reached the end'
        printf '#include <vector>\nint main(int n, char **) {\nstd::vector<int> v(1);\nreturn v[n] & 0; }\n' >index.cpp
        run 1 stress number index.cpp
        has out 'a failed assertion'
        has out 'in the source at main.cpp:4'
    fi
    echo '#pragma warning(disable : 4996)' | cat - empty.c >pragma.c
    run 1 stress poj1143 pragma.c
    lacks out 'built with'
else
    [ -z "${WINMOVE_ALL_TOOLS:-}" ] || fail "the sanitizers do not work"
fi
run 2 stress poj1143 --sanitize number.py
run 2 stress poj1143 --sanitize "$WINMOVE"
run 2 stress poj1143 --sanitize --memory-limit 64M number.c

# Each test has an empty folder, and the cores change nothing. The mark shows who ran a test.
cat solve.c - >marks.c <<END
#include <unistd.h>
int main(void)
{
    FILE *marks = fopen("$work/marks", "a");
    fprintf(marks, "%s\n", getenv("TMPDIR"));
    fclose(marks);
    return access("left", F_OK) == 0 || !fopen("left", "w") || solve();
}
END
run 0 stress poj1143 --rounds 5 marks.c
[ "$(wc -l <marks)" -eq 16 ] || fail "not each test was run once"
if command -v taskset >/dev/null && [ "$(nproc)" -gt 1 ]; then
    [ "$(sort -u marks | wc -l)" -gt 1 ] || fail "one process ran all tests"
    sed -f "$ROOT/packaging/submissions/number/wrong_answer/never_tries_20.sed" number.c >late.c
    run 1 stress poj1143 --force late.c
    mv out all_cores
    run 1 taskset -c "$(taskset -cp $$ | sed 's/.* //; s/[-,].*//')" "$WINMOVE-stress" poj1143 --force late.c
    same out all_cores
fi
run 0 stress poj1143 --input - number.c <"$sample"
# The options reach the workers, and a note on an early test comes back from them.
sed 's/test++) {/test++) { if (test > 8000) return 9;/' number.c >tires.c
run 0 stress poj1143 --rounds 1 --cases 8000 tires.c
winmove bundle even-odd | sed 's/^    fill_table(count);/& if (count > 1 \&\& operands[0] == operands[1] \&\& operations[0] == operations[1]) return 9;/' >twins.c
run 0 stress cards --rounds 40 twins.c
run 1 stress cards --rounds 40 --repeats twins.c
sed 's/printf(" %d", move);/printf(test == 1 \&\& open == 4 ? " %d " : " %d", move);/' number.c >untidy.c
run 0 stress poj1143 --rounds 2 untidy.c
has err 'users report'

# The folder goes however we end. The FIFO closes when the last of our processes has gone.
printf '#include <stdio.h>\n#include <unistd.h>\nint main(void) { fclose(fopen("%s/started", "w")); return sleep(999); }\n' "$work" >sleeps.c
for signal in TERM KILL; do
    mkfifo started alive
    "$WINMOVE-stress" poj1143 --time-limit 100 sleeps.c >alive 2>err &
    exec 3<alive
    cat started
    kill -s $signal $!
    cat <&3
    wait $! || :
    rm started alive
done
[ -z "$(ls -A temp)" ] || fail "temporary files were left"
