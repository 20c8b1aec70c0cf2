include("${CMAKE_CURRENT_LIST_DIR}/winmove-targets.cmake")
