# cards.c, the solver itself, is in libwinmove.
add_library(winmove_cards STATIC
  command.c deck.c protocol.c)
target_link_libraries(winmove_cards PUBLIC winmove_base winmove)
