add_library(winmove_position STATIC board.c reader.c)
target_link_libraries(winmove_position PUBLIC winmove_number)
