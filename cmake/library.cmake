# libwinmove: the games, with no I/O.

include(CheckCSourceCompiles)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/number/*.c src/cards/*.c src/sylver/*.c)
list(FILTER library_sources EXCLUDE REGEX "/kernel\\.c$")
set(library_definitions $<$<BOOL:${WINMOVE_PORTABLE}>:WM_PORTABLE>)

if(WINMOVE_THREADS)
  find_package(Threads)
  set(CMAKE_REQUIRED_LIBRARIES ${CMAKE_THREAD_LIBS_INIT})
  check_c_source_compiles("
    #include <stdatomic.h>
    #include <threads.h>
    int main(void) { thrd_t thread; return thrd_create(&thread, 0, 0); }" WINMOVE_HAVE_THREADS)
  unset(CMAKE_REQUIRED_LIBRARIES)
  if(WINMOVE_HAVE_THREADS)
    set(thread_libraries ${CMAKE_THREAD_LIBS_INIT})
    list(APPEND library_definitions WM_HAVE_THREADS)
  endif()
endif()

# Each instruction set has a header in src/sylver/sweep/lanes, and a row in kernels.c.
set(instruction_sets portable)
# GCC on Windows does not align the stack for 32-byte vectors.
if(NOT WINMOVE_PORTABLE AND NOT WIN32)
  check_c_source_compiles("
    #include <immintrin.h>
    #ifndef __x86_64__
    #error
    #endif
    int main(void) { return __builtin_cpu_supports(\"avx2\"); }" WINMOVE_HAVE_AVX2)
  if(WINMOVE_HAVE_AVX2)
    list(APPEND instruction_sets avx2)
    set(avx2_flags -mavx2 -mbmi -mbmi2 -mpopcnt)
  endif()
endif()

# Fills `target` with the library, compiled with any further options given. The sweep's inner loop
# is compiled once for each instruction set and width.
function(add_library_sources target)
  target_sources(${target} PRIVATE ${library_sources})
  target_compile_definitions(${target} PRIVATE ${library_definitions})
  target_compile_options(${target} PRIVATE ${ARGN})
  target_link_libraries(${target} PRIVATE ${thread_libraries})
  foreach(set IN LISTS instruction_sets)
    target_compile_definitions(${target} PRIVATE WM_KERNELS_${set})
    foreach(lanes 16 32 64)
      set(kernel ${target}_kernel_${set}_${lanes})
      add_library(${kernel} OBJECT ${PROJECT_SOURCE_DIR}/src/sylver/sweep/kernel.c)
      target_compile_definitions(${kernel} PRIVATE ${library_definitions} LANES=${lanes}
        LANES_HEADER="sylver/sweep/lanes/${set}.h" KERNEL_NAME=wm_kernel_${set}_${lanes})
      target_compile_options(${kernel} PRIVATE ${${set}_flags} ${ARGN})
      set_target_properties(${kernel} PROPERTIES POSITION_INDEPENDENT_CODE ON)
      target_sources(${target} PRIVATE $<TARGET_OBJECTS:${kernel}>)
    endforeach()
  endforeach()
endfunction()

add_library(winmove)
add_library(winmove::winmove ALIAS winmove)
add_library_sources(winmove)
target_include_directories(winmove PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                          $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
set_target_properties(winmove PROPERTIES VERSION ${PROJECT_VERSION}
                      SOVERSION ${PROJECT_VERSION_MAJOR} POSITION_INDEPENDENT_CODE ON)
if(BUILD_SHARED_LIBS)
  target_compile_definitions(winmove PRIVATE WM_BUILDING_SHARED)
endif()
