cmake_minimum_required(VERSION 3.16)

file(STRINGS include/winmove/winmove.h version_line REGEX "define WM_VERSION ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(winmove VERSION ${version} LANGUAGES C
        DESCRIPTION "Solver for the Number Game, Sylver Coinage and the Even Odd card game")

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" top_level)
option(WINMOVE_PROGRAM "Build the winmove program" ${top_level})
option(WINMOVE_INSTALL "Add install rules" ${top_level})
option(WINMOVE_SYLVER "Build the Sylver Coinage engine, with the commands analyze and verify" ON)
option(WINMOVE_FUZZ "Build the libFuzzer target, which needs Clang" OFF)
option(WINMOVE_TESTS "Build the tests, which need CMocka" OFF)
option(WINMOVE_PORTABLE "Use standard C alone: no vector instructions and no OS calls" OFF)
option(WINMOVE_THREADS "Use threads where they exist" ON)
option(WINMOVE_WERROR "Treat warnings as errors" OFF)

if(WINMOVE_SYLVER AND NOT EXISTS ${PROJECT_SOURCE_DIR}/src/sylver)
  message(FATAL_ERROR "src/sylver is missing. To build without it, pass -DWINMOVE_SYLVER=OFF.")
endif()

if(top_level AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
# A generator with several configurations then behaves as one with a single one does: Release is the
# default where it can be, and its programs land in the build folder itself.
if(top_level AND "Release" IN_LIST CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY_RELEASE ${PROJECT_BINARY_DIR})
  if(CMAKE_GENERATOR MATCHES Ninja AND NOT CMAKE_DEFAULT_BUILD_TYPE)
    set(CMAKE_DEFAULT_BUILD_TYPE Release)
  endif()
endif()

# These settings reach only this directory and those below it, never a parent project.
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
add_compile_definitions(_FILE_OFFSET_BITS=64) # or a 32-bit program cannot see a file of 2 GB
if(MSVC) # which includes clang-cl, where -Wall means every warning there is
  add_compile_options(/W3 $<$<BOOL:${WINMOVE_WERROR}>:/WX>)
  add_compile_definitions(_CRT_SECURE_NO_WARNINGS)
elseif(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes
                      -Wmissing-prototypes -Wcast-qual -Wwrite-strings -Wvla -Wundef
                      $<$<BOOL:${WINMOVE_WERROR}>:-Werror>)
endif()
if(WINMOVE_FUZZ)
  add_compile_options(-g -UNDEBUG -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()
include(GNUInstallDirs)
include_directories(include src)

include(cmake/library.cmake)
if(WINMOVE_PROGRAM)
  include(cmake/program.cmake)
endif()
if(WINMOVE_INSTALL)
  include(cmake/install.cmake)
endif()
if(WINMOVE_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
if(top_level AND WINMOVE_SYLVER AND NOT BUILD_SHARED_LIBS)
  add_executable(bench_kernels EXCLUDE_FROM_ALL bench/kernels.c)
  target_compile_definitions(bench_kernels PRIVATE ${engine_definitions})
  target_link_libraries(bench_kernels PRIVATE winmove)
endif()
if(WINMOVE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
