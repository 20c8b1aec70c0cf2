# What "cmake --install" and CPack ship. Every path is relative, so a prefix can be moved.

include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/winmove)

install(TARGETS winmove EXPORT winmove)
install(DIRECTORY include/winmove TYPE INCLUDE)
install(EXPORT winmove NAMESPACE winmove:: FILE winmove-targets.cmake DESTINATION ${package_dir})
# find_package accepts this release for any older one. The changelog says what such a project must rename.
write_basic_package_version_file(winmove-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES packaging/winmove-config.cmake ${PROJECT_BINARY_DIR}/winmove-config-version.cmake
        DESTINATION ${package_dir})

file(RELATIVE_PATH pc_includedir ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(packaging/winmove.pc.in winmove.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/winmove.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
install(FILES LICENSE README.md README.zh-CN.md CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs examples samples DESTINATION ${CMAKE_INSTALL_DOCDIR})

# The source files that the docs link to are installed beside them, so that no link is dead.
file(GLOB_RECURSE pages docs/*.md)
foreach(page IN LISTS pages)
  file(READ ${page} words)
  string(REGEX MATCHALL "\\.\\./(src|include)/[a-z_/]+\\.[ch]" links "${words}")
  foreach(link IN LISTS links)
    string(REPLACE ../ "" file ${link})
    get_filename_component(folder ${file} DIRECTORY)
    install(FILES ${file} DESTINATION ${CMAKE_INSTALL_DOCDIR}/${folder} OPTIONAL)
  endforeach()
endforeach()

if(WINMOVE_PROGRAM)
  install(TARGETS ${programs})
  install(FILES packaging/winmove.1 packaging/winmove-stress.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  # packaging/problem, and what it makes a package from. It picks the validators' sources itself.
  set(kit_dir ${CMAKE_INSTALL_DATADIR}/winmove)
  install(PROGRAMS packaging/problem packaging/testing_tool.sh DESTINATION ${kit_dir})
  install(FILES LICENSE DESTINATION ${kit_dir})
  install(DIRECTORY packaging/solutions packaging/statements packaging/submissions include
          DESTINATION ${kit_dir})
  install(DIRECTORY src/base src/number src/cards src/submit src/kit DESTINATION ${kit_dir}/src
          FILES_MATCHING PATTERN *.c PATTERN *.h)
  foreach(command winmove winmove-stress)
    install(FILES packaging/winmove.bash RENAME ${command}
            DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  endforeach()
  if(BUILD_SHARED_LIBS AND NOT WIN32)
    file(RELATIVE_PATH to_library ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
    set_target_properties(${programs} PROPERTIES
                          INSTALL_RPATH "$<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>/${to_library}")
  endif()
endif()

if(top_level)
  set(CPACK_GENERATOR TGZ DEB)
  # The project has no mail address. Whoever publishes a package should give their own.
  set(CPACK_PACKAGE_CONTACT "The winmove authors <winmove@example.org>" CACHE STRING "The package's maintainer")
  set(CPACK_PACKAGE_DESCRIPTION "It answers the judges' files for POJ 1143, ZOJ 1039 and UVa 1558, plays
GCPC 2024 problem E, prints submissions, and tests other solutions. It also
solves Sylver Coinage positions far beyond the judges' bound of 20.

The package has the programs, the C library and its headers.")
  set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/debian.cmake)
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION math)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  include(CPack)
endif()
