# The program, and winmove_parts: all of it below the command line, which the tests link too.

add_library(winmove_parts STATIC
  src/os/os.c
  src/text/message.c src/text/report.c src/text/stream.c src/text/text.c src/text/unicode.c
  src/judge/answers.c src/judge/board.c src/judge/cases.c src/judge/checker.c src/judge/deck.c
  src/judge/generate.c src/judge/position_line.c src/judge/protocol.c src/judge/referee.c
  src/coach/advice.c src/coach/analyst.c src/coach/explain_cards.c src/coach/explain_number.c
  src/coach/picture.c src/coach/play.c src/coach/play_cards.c src/coach/play_number.c
  src/coach/screen.c src/coach/summary.c src/coach/value.c)
target_link_libraries(winmove_parts PUBLIC winmove)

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
  src/cli/arguments.c src/cli/convention.c src/cli/files.c src/cli/main.c
  src/cli/analyze.c src/cli/bundle.c src/cli/cards.c src/cli/check.c src/cli/gen.c
  src/cli/number.c src/cli/play.c src/cli/referee.c src/cli/test.c)
target_link_libraries(winmove_program PRIVATE winmove_parts)
set_target_properties(winmove_program PROPERTIES OUTPUT_NAME winmove)

function(embed_bundle problem game)
  set(output ${PROJECT_BINARY_DIR}/bundles/${problem}.inc)
  add_custom_command(OUTPUT ${output} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DGAME=${game} -DPROBLEM=${problem}
            -DOUTPUT=${output} -P ${PROJECT_SOURCE_DIR}/cmake/bundle.cmake
    DEPENDS cmake/bundle.cmake include/winmove/${game}.h src/${game}/${game}.c
            src/submit/${problem}.c)
  target_sources(winmove_program PRIVATE ${output})
endfunction()
embed_bundle(poj1143 number)
embed_bundle(zoj1039 number)
embed_bundle(even-odd cards)
target_include_directories(winmove_program PRIVATE ${PROJECT_BINARY_DIR}/bundles)

configure_file(scripts/winmove-stress winmove-stress COPYONLY)
