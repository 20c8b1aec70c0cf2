# libwinmove: the games, with no I/O.

include(CheckCSourceCompiles)

set(library_sources src/number/number.c src/cards/cards.c
  src/sylver/engine.c src/sylver/sweep/family.c src/sylver/sweep/pool.c src/sylver/position.c
  src/sylver/problem.c src/sylver/sweep/sweep.c src/sylver/sweep/trail.c)
add_library(winmove ${library_sources})
add_library(winmove::winmove ALIAS winmove)
target_include_directories(winmove PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                          $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
set_target_properties(winmove PROPERTIES VERSION ${PROJECT_VERSION}
                      SOVERSION ${PROJECT_VERSION_MAJOR} POSITION_INDEPENDENT_CODE ON)
if(BUILD_SHARED_LIBS)
  target_compile_definitions(winmove PRIVATE WM_BUILDING_SHARED)
endif()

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
    target_sources(winmove PRIVATE src/sylver/threads.c)
    target_compile_definitions(winmove PRIVATE WM_HAVE_THREADS)
    target_link_libraries(winmove PRIVATE ${thread_libraries})
  endif()
endif()

# Compiles the search's inner loop for one instruction set, in each width.
function(add_kernels name)
  foreach(lanes 16 32 64)
    set(kernel winmove_kernel_${name}_${lanes})
    add_library(${kernel} OBJECT src/sylver/sweep/kernel.c)
    target_compile_definitions(${kernel} PRIVATE LANES=${lanes} KERNEL_NAME=wm_kernel_${name}_${lanes})
    target_compile_options(${kernel} PRIVATE ${ARGN})
    set_target_properties(${kernel} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_sources(winmove PRIVATE $<TARGET_OBJECTS:${kernel}>)
  endforeach()
endfunction()

add_kernels(portable)

# GCC on Windows does not align the stack for 32-byte vectors.
if(NOT WINMOVE_PORTABLE AND NOT WIN32)
  check_c_source_compiles("
    #include <immintrin.h>
    #ifndef __x86_64__
    #error
    #endif
    int main(void) { return __builtin_cpu_supports(\"avx2\"); }" WINMOVE_HAVE_AVX2)
  if(WINMOVE_HAVE_AVX2)
    add_kernels(avx2 -DLANES_AVX2 -mavx2 -mbmi -mbmi2 -mpopcnt)
    target_compile_definitions(winmove PRIVATE WM_HAVE_AVX2)
  endif()
endif()
