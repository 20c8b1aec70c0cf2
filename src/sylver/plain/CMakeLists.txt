# It needs no build system. This target gives it our warnings and tests, and is not installed.
add_executable(plain_check plain_check.c)
set_target_properties(plain_check PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
