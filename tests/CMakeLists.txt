pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c fuzz/targets.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC app PkgConfig::cmocka)

# These run for much longer, and over more seeds, when GOLEMWOOD_SOAK is set.
set(soaks test_creature_faults test_crowds test_island test_navigation test_player test_random_worlds
  test_inventory test_long_life test_recordings test_rewind test_why test_save_faults test_saves test_survival)

file(GLOB unit_tests CONFIGURE_DEPENDS unit/*.c)
foreach(source ${unit_tests})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE test_support)
  add_test(NAME ${name} COMMAND ${name})
  if(name IN_LIST soaks)
    set_tests_properties(${name} PROPERTIES LABELS soak TIMEOUT 7200)
  else()
    set_tests_properties(${name} PROPERTIES TIMEOUT 300)
  endif()
endforeach()

# A scenario is a console script on the flat map, which a player could paste into the game.
file(GLOB scenarios CONFIGURE_DEPENDS scenarios/*.gw)
foreach(script ${scenarios})
  get_filename_component(name ${script} NAME_WE)
  add_test(NAME scenario.${name} COMMAND golemwood
    --headless --map flat --user-dir ${CMAKE_CURRENT_BINARY_DIR}/no_user --exec ${script})
endforeach()

file(GLOB bot_sources CONFIGURE_DEPENDS playthrough/*.c)
add_executable(playthrough ${bot_sources})
target_link_libraries(playthrough PRIVATE test_support)
add_test(NAME playthrough COMMAND playthrough $<IF:$<BOOL:${GOLEMWOOD_SANITIZE}>,1,3>)
set_tests_properties(playthrough PROPERTIES LABELS soak TIMEOUT 7200 COST 1000)

add_executable(reference reference.c)
target_link_libraries(reference PRIVATE test_support)
add_test(NAME reference COMMAND reference)

add_executable(synthesise sounds/synthesise.c)
target_link_libraries(synthesise PRIVATE app)
add_test(NAME sounds COMMAND synthesise)

add_executable(count_colour window/count_colour.c)
target_link_libraries(count_colour PRIVATE project_options PkgConfig::stb m)

add_test(NAME layers COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/layers.sh)
add_test(NAME command_line COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/command_line.sh $<TARGET_FILE:golemwood>)
add_test(NAME sweep COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/sweep.sh $<TARGET_FILE:golemwood>)
# The sanitizers reserve terabytes of address space, so they cannot run under a cap on it, and
# they would take minutes over the manual's sweep.
if(NOT GOLEMWOOD_SANITIZE)
  add_test(NAME crash COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/crash.sh $<TARGET_FILE:golemwood>)
  add_test(NAME package COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/package.sh ${PROJECT_BINARY_DIR})
  set_tests_properties(package PROPERTIES LABELS soak)
  add_test(NAME manual COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/manual.sh $<TARGET_FILE:golemwood>)
  add_test(NAME limits COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/limits.sh $<TARGET_FILE:golemwood>)
endif()
foreach(name play input lab menus monkey pack saves settings)
  add_test(NAME window.${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/window/${name}.sh
    $<TARGET_FILE:golemwood> $<TARGET_FILE:count_colour>)
  set_tests_properties(window.${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 300)
endforeach()

set_tests_properties(window.monkey PROPERTIES LABELS soak TIMEOUT 7200 COST 900)

add_executable(peer_astar EXCLUDE_FROM_ALL bench/peers/astar.c)
target_compile_options(peer_astar PRIVATE -O3)
target_link_libraries(peer_astar PRIVATE nav)

add_executable(fuzzer EXCLUDE_FROM_ALL fuzz/fuzzer.c)
target_link_libraries(fuzzer PRIVATE test_support)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
