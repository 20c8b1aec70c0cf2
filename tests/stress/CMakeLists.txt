foreach(game number cards)
  add_executable(faulty_${game} faulty_${game}.c)
  target_link_libraries(faulty_${game} PRIVATE winmove_kit winmove_os_${platform})
  # A family is what we test with, and not what a sanitizer is here to check.
  add_executable(family_${game} family_${game}.c ../oracle/${game}.c)
  target_compile_options(family_${game} PRIVATE $<$<C_COMPILER_ID:GNU,Clang>:-O2 -fno-sanitize=all>)
endforeach()
add_scripts()
