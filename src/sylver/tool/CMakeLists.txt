add_library(winmove_sylver_tool STATIC
  analyst.c analyze_command.c verify_command.c work_folder.c machine/resources.c
  proof/claim_set.c proof/proof_disk.c proof/proof_file.c proof/proof_text.c proof/trust.c
  report/estimate.c report/json.c report/results.c report/summary.c)
target_link_libraries(winmove_sylver_tool PUBLIC winmove_sylver_verify winmove_learn)
