#!/bin/sh
# The READMEs' lines for PowerShell. CTest lists this test as skipped where there is no pwsh.
# shellcheck source=tests/support/lib.sh
. "$ROOT/tests/support/lib.sh"
command -v pwsh >/dev/null || exit 77
ln -s "$ROOT/samples" .
ln -s "$(dirname "$WINMOVE")" build
for page in "$ROOT"/README*.md; do
    # shellcheck disable=SC2016 # Markdown
    sed -n '/^```powershell/,/^```/{/^```/!p;}' "$page" >lines.ps1
    run 0 pwsh -NoProfile -File lines.ps1
    same out samples/number/poj1143.out
done
