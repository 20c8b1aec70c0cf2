# The engine is in libwinmove: see engine/engine.cmake.
add_subdirectory(verify)
add_subdirectory(plain)
add_subdirectory(tool)
