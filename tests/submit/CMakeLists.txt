# So that the strict warnings and the linters reach the submissions.
file(GLOB submissions ${PROJECT_SOURCE_DIR}/samples/submissions/*.c)
add_library(submissions OBJECT ${submissions})
add_scripts()
