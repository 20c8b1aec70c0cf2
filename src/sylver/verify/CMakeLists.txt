# The checker compiles the engine's pool of threads again, since a shared libwinmove hides it.
add_library(winmove_sylver_verify STATIC ../engine/threads/pool.c
  budget.c checker.c guard.c levels.c logic.c losses.c notes.c part.c results.c rivals.c rounds.c
  rows.c semigroup.c shapes.c solve.c)
target_compile_definitions(winmove_sylver_verify PUBLIC ${engine_definitions})
target_link_libraries(winmove_sylver_verify PRIVATE ${thread_libraries})
