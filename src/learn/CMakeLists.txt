add_library(winmove_learn STATIC
  advice.c explain_cards.c explain_move.c explain_number.c graph.c modes.c play.c play_cards.c
  play_command.c play_number.c trace_cards.c trace_number.c value.c)
target_link_libraries(winmove_learn PUBLIC winmove_kit winmove_position)
