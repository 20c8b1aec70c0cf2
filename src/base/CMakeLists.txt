add_library(winmove_base STATIC
  cli/arguments.c cli/files.c cli/modes.c cli/output.c cli/screen.c cli/values.c
  text/buffer.c text/complain.c text/integer.c text/message.c text/open.c
  text/report.c text/stream.c text/text.c text/title.c text/unicode.c)

# A program links one of these back ends for os.h.
function(add_os_back_end name)
  add_library(winmove_os_${name} OBJECT os/common.c ${ARGN})
endfunction()

if(platform STREQUAL standard)
  add_os_back_end(standard os/posix_or_standard.c os/standard.c)
endif()

if(host STREQUAL windows)
  add_os_back_end(windows os/windows.c)
elseif(host STREQUAL posix)
  add_os_back_end(posix os/cgroup.c os/posix.c os/posix_limits.c os/posix_or_standard.c)
  target_compile_definitions(winmove_os_posix PRIVATE _GNU_SOURCE _DARWIN_C_SOURCE)
endif()
