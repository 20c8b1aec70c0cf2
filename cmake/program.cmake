# The programs. Each folder of src/ builds a library, which links only the folders before it.

include(CheckIncludeFiles)
check_include_files("poll.h;unistd.h" WINMOVE_HAVE_POSIX)
set(host standard)
if(WIN32)
  set(host windows)
elseif(WINMOVE_HAVE_POSIX)
  set(host posix)
endif()
set(platform ${host})
if(WINMOVE_PORTABLE)
  set(platform standard)
endif()

foreach(folder base number cards position submit kit learn stress)
  add_subdirectory(src/${folder})
endforeach()

add_executable(winmove_program src/main.c)
set_target_properties(winmove_program PROPERTIES OUTPUT_NAME winmove)
target_compile_definitions(winmove_program PRIVATE WINMOVE_SYLVER=$<BOOL:${WINMOVE_SYLVER}>)
target_link_libraries(winmove_program PRIVATE winmove_learn winmove_os_${platform})
set(programs winmove_program)
if(WINMOVE_SYLVER)
  add_subdirectory(src/sylver)
  target_link_libraries(winmove_program PRIVATE winmove_sylver_tool)
endif()

# winmove-stress starts processes, which standard C cannot. So it has the host's calls even in a
# portable build.
if(NOT host STREQUAL standard)
  add_executable(winmove-stress src/stress/main.c)
  target_link_libraries(winmove-stress PRIVATE winmove_stress winmove_os_${host})
  list(APPEND programs winmove-stress)
endif()
