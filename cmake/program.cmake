# The program, and winmove_judge: all of it below the command line, which the tests link too.

add_library(winmove_judge STATIC
  src/os/os.c
  src/text/message.c src/text/report.c src/text/stream.c src/text/text.c src/text/unicode.c
  src/judge/answers.c src/judge/cases.c src/judge/deck.c src/judge/protocol.c)
target_link_libraries(winmove_judge PUBLIC winmove)

if(NOT WINMOVE_PORTABLE)
  include(CheckIncludeFiles)
  check_include_files("poll.h;unistd.h" WINMOVE_HAVE_POSIX)
  if(WIN32)
    set_source_files_properties(src/os/os.c PROPERTIES COMPILE_DEFINITIONS OS_WINDOWS)
  elseif(WINMOVE_HAVE_POSIX)
    set_source_files_properties(src/os/os.c PROPERTIES COMPILE_DEFINITIONS
                                "OS_POSIX;_POSIX_C_SOURCE=200809L;_DARWIN_C_SOURCE")
  endif()
endif()

add_executable(winmove_program
  src/cli/arguments.c src/cli/files.c src/cli/main.c
  src/cli/cards.c src/cli/number.c)
target_link_libraries(winmove_program PRIVATE winmove_judge)
set_target_properties(winmove_program PROPERTIES OUTPUT_NAME winmove)
