if(host STREQUAL standard)
  return()
endif()

add_library(winmove_stress STATIC
  build.c campaign.c class.c compiler.c excerpt.c handed_in.c inputs.c java.c ladder.c languages.c
  one_solution.c operands.c outcome.c programs.c quote.c report.c roster.c run.c shrink.c
  shrink_cases.c shrink_deck.c shrinking.c single.c table.c trial.c worker.c)
target_link_libraries(winmove_stress PUBLIC winmove_learn winmove_process)
