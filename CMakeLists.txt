cmake_minimum_required(VERSION 3.16)

file(STRINGS include/winmove/winmove.h version_line REGEX "define WM_VERSION ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(winmove VERSION ${version} LANGUAGES C
        DESCRIPTION "Solver for the Number Game, Sylver Coinage and the Even Odd card game")

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" top_level)
option(WINMOVE_PROGRAM "Build the winmove program" ${top_level})
option(WINMOVE_TESTS "Build the tests, which need CMocka" OFF)
option(WINMOVE_PORTABLE "Use standard C alone: no vector instructions and no OS calls" OFF)
option(WINMOVE_THREADS "Use C11 threads where they exist" ON)
option(WINMOVE_WERROR "Treat warnings as errors" OFF)

if(top_level AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

# These settings reach only this directory and those below it, never a parent project.
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes
                      -Wmissing-prototypes -Wcast-qual -Wwrite-strings -Wvla -Wundef
                      $<$<BOOL:${WINMOVE_WERROR}>:-Werror>)
endif()
include(GNUInstallDirs)
include_directories(include src)

include(cmake/library.cmake)
if(WINMOVE_PROGRAM)
  include(cmake/program.cmake)
endif()
if(WINMOVE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
