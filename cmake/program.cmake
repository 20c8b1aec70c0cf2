# The program, and winmove_parts: all of it below the command line, which the tests link too.

file(GLOB part_sources CONFIGURE_DEPENDS src/text/*.c src/game/*.c src/format/*.c src/solve/*.c
     src/judge/*.c src/coach/*.c)
add_library(winmove_parts STATIC ${part_sources} src/os/common.c)
target_link_libraries(winmove_parts PUBLIC winmove)

include(CheckIncludeFiles)
check_include_files("poll.h;unistd.h" WINMOVE_HAVE_POSIX)
if(WINMOVE_PORTABLE OR NOT (WIN32 OR WINMOVE_HAVE_POSIX))
  set(platform standard)
elseif(WIN32)
  set(platform windows)
else()
  set(platform posix)
  set_source_files_properties(src/os/common.c src/os/posix.c PROPERTIES COMPILE_DEFINITIONS
                              "_POSIX_C_SOURCE=200809L;_DARWIN_C_SOURCE")
endif()
target_sources(winmove_parts PRIVATE src/os/${platform}.c)

file(GLOB command_sources CONFIGURE_DEPENDS src/cli/*.c)
add_executable(winmove_program ${command_sources})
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
