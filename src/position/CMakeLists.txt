add_library(winmove_position STATIC board.c number_list.c reader.c)
target_link_libraries(winmove_position PUBLIC winmove_number)
