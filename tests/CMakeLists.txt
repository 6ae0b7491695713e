pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

# declare_test(NAME COMMAND ... [NEEDS targets] [LABELS labels] [PROPERTIES ...])
# `./dev test` reads the labels needs.TARGET, to build no more than the chosen tests run.
function(declare_test name)
  cmake_parse_arguments(PARSE_ARGV 1 test "" "" "COMMAND;NEEDS;LABELS;PROPERTIES")
  if(NOT name MATCHES "^[A-Za-z0-9_.-]+$")
    message(FATAL_ERROR "A test's name has only letters, digits, and _ . -, unlike \"${name}\"")
  endif()
  list(TRANSFORM test_NEEDS PREPEND needs.)
  list(APPEND test_LABELS ${test_NEEDS})
  add_test(NAME ${name} COMMAND ${test_COMMAND})
  set_tests_properties(${name} PROPERTIES LABELS "${test_LABELS}" ${test_PROPERTIES})
endfunction()

# declare_script(NAME ...): the script NAME.sh, which is given the game.
function(declare_script name)
  declare_test(${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh $<TARGET_FILE:golemwood>
    NEEDS golemwood ${ARGN})
endfunction()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c fuzz/arena.c fuzz/*targets.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC app PkgConfig::cmocka)
precompile_headers(test_support)

# Every case is in one program, as each link of the optimised game's code costs as much as the game's own.
file(GLOB_RECURSE case_sources CONFIGURE_DEPENDS unit/*.c playthrough/*.c net_soak/*.c)
if(NOT GOLEMWOOD_GLTF)
  list(FILTER case_sources EXCLUDE REGEX "/test_gltf_[a-z]+\\.c$")
endif()
list(APPEND case_sources ${CMAKE_CURRENT_SOURCE_DIR}/reference.c)
add_executable(unit_tests runner/main.c ${case_sources})
target_link_libraries(unit_tests PRIVATE test_support)
precompile_headers(unit_tests)
optimise_lightly_under_sanitizers(unit_tests)

# Each TEST() is a ctest test, named GROUP.FUNCTION as in runner/main.c. They are found in the sources,
# and not by asking the program, so that a name can be looked up before anything is built.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${case_sources})
set(found_cases "")
foreach(source ${case_sources})
  string(REGEX REPLACE "(/main)?\\.c$" "" group ${source})
  get_filename_component(group ${group} NAME)
  file(READ ${source} text)
  # A group that calls soak() runs for much longer, and over more seeds, when GOLEMWOOD_SOAK is set.
  if(text MATCHES "soak\\(")
    set(options LABELS soak PROPERTIES TIMEOUT 7200)
  else()
    set(options PROPERTIES TIMEOUT 300)
  endif()
  string(REGEX MATCHALL "\nTEST\\([ \n]*[A-Za-z0-9_]+\\)" declarations "${text}")
  foreach(declaration ${declarations})
    string(REGEX REPLACE "\nTEST\\([ \n]*(.+)\\)" "${group}.\\1" name "${declaration}")
    declare_test(${name} COMMAND unit_tests --exact ${name} NEEDS unit_tests ${options})
    string(APPEND found_cases "${name}\n")
  endforeach()
endforeach()
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/found_cases.txt "${found_cases}")
declare_test(every_case_is_run NEEDS unit_tests COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/runner/every_case_is_run.sh
  $<TARGET_FILE:unit_tests> ${CMAKE_CURRENT_BINARY_DIR}/found_cases.txt)
# The costliest start first.
set_tests_properties(playthrough.the_bot_reaches_the_ending PROPERTIES COST 1000)
set(net_soak net_soak.bots_on_bad_lines_never_desync_and_lose_and_double_nothing)
set_tests_properties(${net_soak} PROPERTIES COST 1100)
set_property(TEST ${net_soak} APPEND PROPERTY LABELS needs.golemwood)

# A scenario is a console script on the flat map, which a player could paste into the game.
file(GLOB scenarios CONFIGURE_DEPENDS scenarios/*.gw)
foreach(script ${scenarios})
  get_filename_component(name ${script} NAME_WE)
  declare_test(scenario.${name} NEEDS golemwood COMMAND golemwood
    --headless --map flat --user-dir ${CMAKE_CURRENT_BINARY_DIR}/no_user --exec ${script})
endforeach()

add_executable(synthesise sounds/synthesise.c)
target_compile_definitions(synthesise PRIVATE GOLEMWOOD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(synthesise PRIVATE core)
declare_test(sounds COMMAND synthesise NEEDS synthesise)

declare_test(layers COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/layers.sh)
declare_script(command_line)
declare_script(mod_tools)
declare_script(example_mods)
declare_script(server)
declare_script(sweep)
declare_script(pins PROPERTIES COST 800)
# The sanitizers reserve terabytes of address space, so they cannot run under a cap on it, and
# they would take minutes over the manual's sweep.
if(NOT GOLEMWOOD_SANITIZE)
  declare_script(crash LABELS release_only)
  declare_script(manual LABELS release_only)
  declare_script(limits LABELS release_only)
  declare_script(showcases LABELS release_only soak)
  declare_test(package COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/package.sh ${PROJECT_BINARY_DIR}
    NEEDS golemwood LABELS release_only soak)
endif()

add_executable(make_gltf make_gltf.c support/gltf_builder.c)
target_include_directories(make_gltf PRIVATE .)
target_link_libraries(make_gltf PRIVATE render)
optimise_lightly_under_sanitizers(make_gltf)

add_executable(proxy proxy.c support/proxy.c)
target_include_directories(proxy PRIVATE .)
target_link_libraries(proxy PRIVATE net)

# Its own no_import.c is linked first, so the library's import.c is never pulled in.
add_executable(without_assimp without_assimp.c ../src/render/gltf/no_import.c)
target_link_libraries(without_assimp PRIVATE render)
declare_test(without_assimp COMMAND without_assimp NEEDS without_assimp)

add_executable(count_colour window/count_colour.c)
target_link_libraries(count_colour PRIVATE project_options PkgConfig::stb m)
pkg_check_modules(x11 IMPORTED_TARGET x11)
if(x11_FOUND)
  add_executable(close_window window/close_window.c)
  target_link_libraries(close_window PRIVATE project_options PkgConfig::x11)
  file(GLOB window_scripts CONFIGURE_DEPENDS window/*.sh)
  list(FILTER window_scripts EXCLUDE REGEX "/common\\.sh$")
  foreach(script ${window_scripts})
    get_filename_component(name ${script} NAME_WE)
    declare_test(window.${name} COMMAND ${script} $<TARGET_FILE:golemwood> $<TARGET_FILE:count_colour>
      $<TARGET_FILE:close_window> NEEDS golemwood count_colour close_window
      PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 300 COST 500)
  endforeach()
  set_property(TEST window.gltf APPEND PROPERTY LABELS needs.make_gltf)
  set_property(TEST window.gltf PROPERTY DISABLED $<NOT:$<BOOL:${GOLEMWOOD_GLTF}>>)
  set_property(TEST window.monkey APPEND PROPERTY LABELS soak)
  set_tests_properties(window.monkey PROPERTIES TIMEOUT 7200 COST 900)
else()
  message(WARNING "The tests of the window are left out, as they need Xlib")
endif()

# For the builds that are there only to have their hashes compared, which need no presentation.
file(GLOB launch_sources CONFIGURE_DEPENDS ../src/app/launch/*.c)
add_executable(headless EXCLUDE_FROM_ALL headless.c ../src/app/headless.c ${launch_sources})
target_compile_definitions(headless PRIVATE GOLEMWOOD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(headless PRIVATE console platform)

add_executable(peer_astar EXCLUDE_FROM_ALL bench/peers/astar.c)
target_compile_options(peer_astar PRIVATE -O3)
target_link_libraries(peer_astar PRIVATE nav)

add_executable(fuzzer EXCLUDE_FROM_ALL fuzz/fuzzer.c)
target_link_libraries(fuzzer PRIVATE test_support)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
