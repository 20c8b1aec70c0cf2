# libwinmove: the games, with no I/O.

add_library(winmove src/number/number.c src/cards/cards.c)
add_library(winmove::winmove ALIAS winmove)
if(WINMOVE_SYLVER)
  include(src/sylver/engine/engine.cmake)
  add_engine(winmove)
endif()
target_include_directories(winmove PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                          $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
# SOVERSION rises only when a program that was linked earlier would break.
set_target_properties(winmove PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 2
                      POSITION_INDEPENDENT_CODE ON)
if(BUILD_SHARED_LIBS)
  target_compile_definitions(winmove PRIVATE WM_BUILDING_SHARED)
endif()
