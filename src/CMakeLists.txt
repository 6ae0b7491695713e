# One library for each folder. A folder may include only those listed before it.
function(add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.c)
  list(FILTER sources EXCLUDE REGEX "/main\\.c$")
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC .)
  target_link_libraries(${name} PUBLIC project_options ${ARGN})
endfunction()

add_layer(core PkgConfig::cglm m)
add_layer(config core PkgConfig::inih)
add_layer(ecs core)
add_layer(terrain config)
add_layer(nav terrain)
add_layer(sim ecs nav)
add_layer(console sim PkgConfig::libcjson)
add_layer(platform config glad PkgConfig::sdl2)
add_layer(render sim platform)
add_layer(ui console render PkgConfig::SDL2_ttf PkgConfig::fontconfig)
add_layer(app ui)

# stb's headers are compiled in, not linked.
target_include_directories(terrain SYSTEM PRIVATE ${stb_INCLUDE_DIRS})
target_include_directories(render SYSTEM PRIVATE ${stb_INCLUDE_DIRS})
target_compile_definitions(app PUBLIC
  GOLEMWOOD_VERSION="${PROJECT_VERSION}" GOLEMWOOD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_executable(golemwood app/main.c)
target_link_libraries(golemwood PRIVATE app)
