find_path(CMOCKA_INCLUDE_DIR cmocka.h)
find_library(CMOCKA_LIBRARY cmocka)
if(NOT CMOCKA_INCLUDE_DIR OR NOT CMOCKA_LIBRARY)
  message(FATAL_ERROR "The tests need CMocka; tests/run installs it.")
endif()

add_library(test_support STATIC oracle/cards.c oracle/number.c oracle/sylver.c)
target_include_directories(test_support PUBLIC .)
target_include_directories(test_support SYSTEM PUBLIC ${CMOCKA_INCLUDE_DIR})
target_link_libraries(test_support PUBLIC ${CMOCKA_LIBRARY})

function(add_suite name file library)
  add_executable(test_${name} unit/${file}.c)
  target_link_libraries(test_${name} PRIVATE test_support ${library})
  add_test(NAME unit/${name} COMMAND test_${name})
  set_tests_properties(unit/${name} PROPERTIES TIMEOUT 900)
endfunction()

# A copy of the library with no vector code and no threads.
function(add_portable_library name)
  list(TRANSFORM library_sources PREPEND ${PROJECT_SOURCE_DIR}/)
  add_library(${name} STATIC ${library_sources})
  foreach(lanes 16 32 64)
    target_sources(${name} PRIVATE $<TARGET_OBJECTS:winmove_kernel_portable_${lanes}>)
  endforeach()
endfunction()

foreach(suite cards number reader sylver)
  add_suite(${suite} ${suite} winmove_parts)
endforeach()
add_portable_library(winmove_portable)
add_suite(sylver_portable sylver winmove_portable)
add_portable_library(winmove_failing)
target_compile_options(winmove_failing PRIVATE -include ${CMAKE_CURRENT_SOURCE_DIR}/shim/allocator.h)
add_suite(allocation allocation winmove_failing)

foreach(game number cards)
  add_executable(faulty_${game} faulty/${game}.c)
  target_link_libraries(faulty_${game} PRIVATE winmove_parts)
endforeach()

add_executable(release_program release/program.c)
target_include_directories(release_program BEFORE PRIVATE release/include)
target_link_libraries(release_program PRIVATE winmove)

# The bundles' mains, also as plain files, so that warnings and linters reach them.
add_library(submit_mains OBJECT
  ../src/submit/even-odd.c ../src/submit/poj1143.c ../src/submit/zoj1039.c)

# The time limit turns a hang into a failure. It is no measure of speed.
function(add_script_test name script)
  add_test(NAME ${name} COMMAND sh ${script} ${ARGN})
  set_tests_properties(${name} PROPERTIES TIMEOUT 300 ENVIRONMENT
    "WINMOVE=$<TARGET_FILE:winmove_program>;ROOT=${PROJECT_SOURCE_DIR};CC=${CMAKE_C_COMPILER};TOOLS=$<TARGET_FILE_DIR:release_program>")
endfunction()

file(GLOB scripts CONFIGURE_DEPENDS cli/*.sh)
list(FILTER scripts EXCLUDE REGEX "/(lib|sample)\\.sh$")
foreach(script IN LISTS scripts)
  get_filename_component(name ${script} NAME_WE)
  add_script_test(cli/${name} ${script})
endforeach()

file(GLOB_RECURSE samples CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
     ../samples/*.out ../samples/*.ans ../samples/*.interaction)
foreach(sample IN LISTS samples)
  add_script_test(${sample} ${CMAKE_CURRENT_SOURCE_DIR}/cli/sample.sh ${PROJECT_SOURCE_DIR}/${sample})
endforeach()
