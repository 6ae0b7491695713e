# The target `lint` runs clang-tidy on whatever has changed, in two passes. The compiler's warnings
# and the analyser need each file alone. The other checks spend nearly all of their time on headers,
# so they are given a folder's files together.
set(alone --checks=-bugprone-*,-cert-*,-misc-*,-performance-*,-portability-*,-readability-*)
string(APPEND alone ,readability-redundant-preprocessor,bugprone-suspicious-include) # these too

file(GLOB_RECURSE linted RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS src/*.c tests/*.c)
list(FILTER linted EXCLUDE REGEX "/windows/")
set(folders "")
foreach(source ${linted})
  set(stamp ${PROJECT_BINARY_DIR}/linted/${source}.alone)
  get_filename_component(stamp_folder ${stamp} DIRECTORY)
  file(MAKE_DIRECTORY ${stamp_folder})
  add_custom_command(OUTPUT ${stamp} DEPENDS ${source} .clang-tidy DEPFILE ${stamp}.d
    COMMAND clang-tidy --quiet -p ${PROJECT_BINARY_DIR} ${alone}
      --extra-arg=-Wp,-dependency-file,${stamp}.d,-MT,linted/${source}.alone ${source}
    COMMAND touch ${stamp}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM)
  string(REGEX MATCH "^[a-z]+(/[a-z]+/)?" folder ${source})
  string(MAKE_C_IDENTIFIER ${folder} folder)
  list(APPEND folders ${folder})
  list(APPEND ${folder}_sources ${source})
  list(APPEND ${folder}_stamps ${stamp})
endforeach()

list(REMOVE_DUPLICATES folders)
set(stamps "")
foreach(folder ${folders})
  set(stamp ${PROJECT_BINARY_DIR}/linted/${folder}.together)
  add_custom_command(OUTPUT ${stamp} DEPENDS ${${folder}_stamps} tests/lint/together.sh
    COMMAND tests/lint/together.sh ${PROJECT_BINARY_DIR} ${${folder}_sources}
    COMMAND touch ${stamp}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM)
  list(APPEND stamps ${stamp})
endforeach()

# The code for Windows needs none of the libraries, so it is compiled and linted here too.
file(GLOB_RECURSE for_windows RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS src/*.c tests/*.c)
list(FILTER for_windows INCLUDE REGEX "/windows/")
set(windows_flags -std=c17 -Isrc ${windows_definitions} ${warnings} -Werror)
foreach(source ${for_windows})
  string(MAKE_C_IDENTIFIER ${source} name)
  set(object ${PROJECT_BINARY_DIR}/linted/${name}.obj)
  add_custom_command(OUTPUT ${object} DEPENDS ${source} .clang-tidy DEPFILE ${object}.d
    COMMAND clang-tidy --quiet --checks=-bugprone-signal-handler,-cert-sig30-c # Windows has no signals that interrupt
      ${source} -- --target=x86_64-w64-mingw32 ${windows_flags}
    COMMAND x86_64-w64-mingw32-gcc-posix ${windows_flags} -MD -MF ${object}.d -MT linted/${name}.obj -c ${source} -o ${object}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM)
  list(APPEND stamps ${object})
endforeach()

add_custom_target(lint DEPENDS ${stamps})
