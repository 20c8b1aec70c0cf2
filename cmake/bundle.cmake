# Joins a game's header and source with a judge's main() into one file, and writes that file's
# bytes as a C initialiser:
#
#     cmake -DROOT=. -DGAME=number -DPROBLEM=poj1143 -DOUTPUT=poj1143.inc -P cmake/bundle.cmake

file(READ "${ROOT}/include/winmove/${GAME}.h" header)
file(READ "${ROOT}/src/${GAME}/${GAME}.c" source)
file(READ "${ROOT}/src/submit/${PROBLEM}.c" main)

# Of the header, keep what stands inside its extern "C" block.
string(REGEX REPLACE "^.*extern \"C\" {\n#endif\n(.*)\n#ifdef __cplusplus\n}.*$" "\\1" header "${header}")
string(REPLACE "WM_API " "" header "${header}")

# The comment that opens main's file opens the bundle, and the standard includes follow it.
string(FIND "${main}" "#include" comment_end)
string(SUBSTRING "${main}" 0 ${comment_end} comment)
string(SUBSTRING "${main}" ${comment_end} -1 main)
string(REGEX MATCHALL "#include <[a-z]+\\.h>\n" includes "${main}${source}")
list(REMOVE_DUPLICATES includes)
string(REPLACE ";" "" includes "${includes}")
string(REGEX REPLACE "#include <[^>]+>\n+" "" code "${header}\n${source}\n${main}")

file(WRITE "${OUTPUT}.c" "${comment}${includes}${code}")
file(READ "${OUTPUT}.c" bytes HEX)
string(REGEX REPLACE "(..)" "0x\\1,\n" bytes "${bytes}")
file(WRITE "${OUTPUT}" "${bytes}")
