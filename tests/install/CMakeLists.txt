# A user's project, which finds winmove installed or, given GIT_URL, fetches it.
cmake_minimum_required(VERSION 3.16)
project(consumer C CXX)

if(GIT_URL)
  include(FetchContent)
  FetchContent_Declare(winmove GIT_REPOSITORY ${GIT_URL} GIT_TAG main)
  FetchContent_MakeAvailable(winmove)
else()
  find_package(winmove 1.0 REQUIRED)
endif()

add_executable(example_c example.c)
add_executable(example_cxx example.cpp)
target_link_libraries(example_c PRIVATE winmove::winmove)
target_link_libraries(example_cxx PRIVATE winmove::winmove)
