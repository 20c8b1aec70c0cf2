if(host STREQUAL standard)
  return()
endif()

# The back end for os/process.h and os/scratch.h.
if(host STREQUAL windows)
  add_library(winmove_process STATIC os/windows_process.c os/windows_scratch.c)
else()
  add_library(winmove_process STATIC os/posix_keeper.c os/posix_process.c os/posix_scratch.c)
  target_compile_definitions(winmove_process PRIVATE _GNU_SOURCE _DARWIN_C_SOURCE)
endif()
target_link_libraries(winmove_process PUBLIC winmove_kit)

add_library(winmove_stress STATIC
  build.c campaign.c class.c excerpt.c inputs.c java.c ladder.c languages.c outcome.c report.c
  roster.c run.c shrink.c shrink_cases.c shrink_deck.c single.c trial.c worker.c)
target_link_libraries(winmove_stress PUBLIC winmove_learn winmove_process)
