# The target `lint` runs clang-tidy on whatever has changed, in two passes. The compiler's warnings
# and the analyser need each file alone. The other checks spend nearly all of their time on headers,
# so they are given a folder's files together.
set(alone --checks=-bugprone-*,-cert-*,-misc-*,-performance-*,-portability-*,-readability-*)
string(APPEND alone ,readability-redundant-preprocessor,bugprone-suspicious-include) # these too

file(GLOB_RECURSE linted RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS src/*.c tests/*.c)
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
add_custom_target(lint DEPENDS ${stamps})
