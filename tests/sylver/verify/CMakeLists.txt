add_suites(SUITES forgeries.c mutants.c shapes.c solvers.c LINK winmove_sylver_tool winmove_os_${platform})
add_scripts()
# faults.sh builds this file itself. It is listed for the linter's sake.
add_library(one_claim OBJECT EXCLUDE_FROM_ALL one_claim.c)
