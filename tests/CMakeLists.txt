# Each folder here tests the folder of src/ that has its name. A test is named as its file is.
unset(CMAKE_RUNTIME_OUTPUT_DIRECTORY_RELEASE)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
include_directories(${PROJECT_SOURCE_DIR})

find_path(CMOCKA_INCLUDE_DIR cmocka.h)
find_library(CMOCKA_LIBRARY cmocka)
if(NOT CMOCKA_INCLUDE_DIR OR NOT CMOCKA_LIBRARY)
  message(FATAL_ERROR "The tests need CMocka; tests/run installs it.")
endif()

add_library(test_support STATIC oracle/cards.c oracle/endless.c oracle/number.c oracle/sylver.c)
# The oracles are slow by design, and are not what a sanitizer is here to check.
target_compile_options(test_support PRIVATE $<$<C_COMPILER_ID:GNU,Clang>:-O2 -fno-sanitize=all>)
target_include_directories(test_support SYSTEM PUBLIC ${CMOCKA_INCLUDE_DIR})
target_link_libraries(test_support PUBLIC ${CMOCKA_LIBRARY})

foreach(tool signals terminal)
  add_executable(${tool} support/${tool}.c)
  target_compile_definitions(${tool} PRIVATE _XOPEN_SOURCE=700 _DARWIN_C_SOURCE)
endforeach()

# add_shim(NAME FILE): a library that a script preloads, to change a call of the system's.
function(add_shim name file)
  if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_library(${name} MODULE ${file})
    target_compile_definitions(${name} PRIVATE _GNU_SOURCE)
    target_link_libraries(${name} PRIVATE ${CMAKE_DL_LIBS})
    set_target_properties(${name} PROPERTIES C_VISIBILITY_PRESET default
                          LIBRARY_OUTPUT_DIRECTORY $<TARGET_FILE_DIR:terminal>)
  endif()
endfunction()

# add_suites(SUITES FILE... LINK LIBRARY...): a CMocka program for each file. Time limits here turn
# a hang into a failure, and are no measure of speed.
function(add_suites)
  cmake_parse_arguments(PARSE_ARGV 0 given "" "" "SUITES;LINK")
  file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR}/tests ${CMAKE_CURRENT_SOURCE_DIR})
  foreach(file IN LISTS given_SUITES)
    get_filename_component(stem ${file} NAME_WE)
    string(MAKE_C_IDENTIFIER test_${folder}_${stem} target)
    add_executable(${target} ${file})
    target_link_libraries(${target} PRIVATE test_support ${given_LINK})
    add_test(NAME ${folder}/${file} COMMAND ${target})
    set_tests_properties(${folder}/${file} PROPERTIES TIMEOUT 1800)
  endforeach()
endfunction()

function(add_script_test name script)
  add_test(NAME ${name} COMMAND sh ${script} ${ARGN})
  set(environment WINMOVE=$<TARGET_FILE:winmove_program> ROOT=${PROJECT_SOURCE_DIR}
      BUILD=${PROJECT_BINARY_DIR} TOOLS=$<TARGET_FILE_DIR:terminal> CC=${CMAKE_C_COMPILER}
      PLATFORM=${platform} THREADS=${threads} SYLVER=$<BOOL:${WINMOVE_SYLVER}>)
  set_tests_properties(${name} PROPERTIES TIMEOUT 1800 SKIP_RETURN_CODE 77 ENVIRONMENT "${environment}")
endfunction()

# A test for each script in the current folder.
function(add_scripts)
  file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/tests *.sh)
  foreach(script IN LISTS scripts)
    add_script_test(${script} ${PROJECT_SOURCE_DIR}/tests/${script})
  endforeach()
endfunction()

# The slowest tests come first, so that parallel runs end together.
add_subdirectory(stress)
if(WINMOVE_SYLVER)
  add_subdirectory(sylver/engine)
  add_subdirectory(sylver/verify)
  add_subdirectory(sylver/plain)
  add_subdirectory(sylver/tool)
endif()
foreach(folder project kit learn submit cards number base)
  add_subdirectory(${folder})
endforeach()

file(GLOB_RECURSE samples CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
     ../samples/*.out ../samples/*.ans ../samples/*.interaction)
foreach(sample IN LISTS samples)
  add_script_test(${sample} ${CMAKE_CURRENT_SOURCE_DIR}/support/sample.sh ${PROJECT_SOURCE_DIR}/${sample})
endforeach()
