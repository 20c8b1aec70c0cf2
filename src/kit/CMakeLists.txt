add_library(winmove_kit STATIC
  check_command.c checker.c content.c convention.c gen_command.c generate.c paths.c referee.c
  referee_command.c samples.c suite.c test.c test_command.c validator.c walk.c)
target_link_libraries(winmove_kit PUBLIC winmove_submit)
