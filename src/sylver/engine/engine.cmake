# Finds what this platform offers the engine. The top folder includes this file, so that the tests
# see its results too.

include(CheckCSourceCompiles)
set(engine_folder ${CMAKE_CURRENT_LIST_DIR})
set(engine_definitions $<$<BOOL:${WINMOVE_PORTABLE}>:WM_PORTABLE>)

# Takes the first kind of threads whose header in threads/ compiles and links.
# POSIX comes before C11 because it can ask for small stacks.
set(thread_kinds "")
if(WINMOVE_THREADS AND WINMOVE_PORTABLE)
  set(thread_kinds c11)
elseif(WINMOVE_THREADS AND WIN32)
  set(thread_kinds windows)
elseif(WINMOVE_THREADS)
  set(thread_kinds posix c11)
endif()
set(threads none)
foreach(kind IN LISTS thread_kinds)
  if(NOT WIN32)
    find_package(Threads)
  endif()
  set(CMAKE_REQUIRED_LIBRARIES ${CMAKE_THREAD_LIBS_INIT})
  set(CMAKE_REQUIRED_INCLUDES ${PROJECT_SOURCE_DIR}/src)
  check_c_source_compiles("
    #define THREADS_HEADER <sylver/engine/threads/${kind}.h>
    #include <sylver/engine/threads/threads.h>
    THREAD_MAIN(work) { thread_nap(); shared_store((SharedInt *)argument, 1); return 0; }
    int main(void) { static SharedInt done; Thread thread; return !thread_start(&thread, work, (void *)&done); }"
    WINMOVE_HAVE_THREADS_${kind})
  unset(CMAKE_REQUIRED_LIBRARIES)
  unset(CMAKE_REQUIRED_INCLUDES)
  if(WINMOVE_HAVE_THREADS_${kind})
    set(threads ${kind})
    set(thread_libraries ${CMAKE_THREAD_LIBS_INIT})
    break()
  endif()
endforeach()
list(APPEND engine_definitions THREADS_HEADER="sylver/engine/threads/${threads}.h")

# Each instruction set has a header in sweep/lanes/, and a case in sweep/sweep.c.
set(instruction_sets portable)
if(NOT WINMOVE_PORTABLE)
  check_c_source_compiles("
    #include <immintrin.h>
    int main(void) { return __builtin_cpu_supports(\"avx2\"); }" WINMOVE_HAVE_X86)
  check_c_source_compiles("
    #include <arm_neon.h>
    int main(void) { static uint8_t bytes[64];
      return vaddvq_u8(vqtbl4q_u8(vld1q_u8_x4(bytes), vdupq_n_u8(0))); }" WINMOVE_HAVE_NEON)
  if(WINMOVE_HAVE_X86)
    list(APPEND instruction_sets ssse3)
    set(ssse3_flags -mssse3 $<$<EQUAL:${CMAKE_SIZEOF_VOID_P},4>:-mstackrealign>)
  endif()
  # GCC on Windows does not align the stack for 32-byte vectors.
  if(WINMOVE_HAVE_X86 AND NOT WIN32)
    list(APPEND instruction_sets avx2)
    set(avx2_flags -DWITH_AVX2 -mavx2 -mbmi -mbmi2 -mpopcnt)
  endif()
  if(WINMOVE_HAVE_NEON)
    list(APPEND instruction_sets neon)
  endif()
endif()
message(STATUS "winmove: threads: ${threads}; kernels: ${instruction_sets}")

set(engine_sources
  api/claims.c api/engine.c api/questions.c api/result.c
  base/memory.c base/runtime.c base/sample.c base/semigroup.c base/set.c
  facts/inference.c facts/position.c facts/table.c facts/theorems.c
  proof/export.c
  scan/cycle.c scan/even.c scan/odd.c scan/part.c scan/plan.c scan/room.c scan/rows.c scan/saved.c
  scan/scan.c scan/seal.c scan/shapes.c scan/window.c
  search/by_scan.c search/by_sweep.c search/progress.c search/search.c
  sweep/family.c sweep/pool.c sweep/problem.c sweep/schedule.c sweep/sweep.c sweep/workers.c
  threads/pool.c)
list(TRANSFORM engine_sources PREPEND ${engine_folder}/)

# Adds the engine to `target`, compiled with any further options given. The sweep's inner loop is
# compiled once for each instruction set and width.
function(add_engine target)
  target_sources(${target} PRIVATE ${engine_sources})
  target_compile_definitions(${target} PRIVATE ${engine_definitions})
  target_compile_options(${target} PRIVATE ${ARGN})
  target_link_libraries(${target} PRIVATE ${thread_libraries})
  foreach(set IN LISTS instruction_sets)
    target_compile_definitions(${target} PRIVATE WM_KERNELS_${set})
    string(REGEX REPLACE "ssse3|avx2" x86 header ${set})
    foreach(lanes 16 32 64)
      set(kernel ${target}_kernel_${set}_${lanes})
      add_library(${kernel} OBJECT ${engine_folder}/sweep/kernel.c)
      target_compile_definitions(${kernel} PRIVATE ${engine_definitions} LANES=${lanes}
        LANES_HEADER="sylver/engine/sweep/lanes/${header}.h" KERNEL_NAME=wm_kernel_${set}_${lanes})
      target_compile_options(${kernel} PRIVATE ${${set}_flags} ${ARGN})
      set_target_properties(${kernel} PROPERTIES POSITION_INDEPENDENT_CODE ON)
      target_sources(${target} PRIVATE $<TARGET_OBJECTS:${kernel}>)
    endforeach()
  endforeach()
endfunction()
