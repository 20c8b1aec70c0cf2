add_library(winmove_submit STATIC bundle.c problems.c)
target_link_libraries(winmove_submit PUBLIC winmove_number winmove_cards)
target_include_directories(winmove_submit PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

# Each submission's bytes, as a C initialiser.
foreach(problem poj1143 zoj1039 even-odd)
  set(submission ${PROJECT_SOURCE_DIR}/samples/submissions/${problem}.c)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${submission})
  file(READ ${submission} bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1,\n" bytes "${bytes}")
  file(GENERATE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/${problem}.inc CONTENT "${bytes}")
endforeach()
