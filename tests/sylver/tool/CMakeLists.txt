add_shim(locks locks_shim.c)
add_suites(SUITES resources.c LINK winmove_sylver_tool winmove_os_${platform})
add_scripts()
