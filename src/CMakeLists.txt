# One library for each folder. A folder may include only those listed before it.
function(add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.c)
  list(FILTER sources EXCLUDE REGEX "/(main|gltf/(no_)?import)\\.c$")
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC .)
  target_link_libraries(${name} PUBLIC project_options ${ARGN})
  precompile_headers(${name})
endfunction()

add_layer(core PkgConfig::cglm PkgConfig::sdl2 Threads::Threads m)
add_layer(config core)
add_layer(ecs core)
add_layer(terrain config)
add_layer(nav terrain)
add_layer(sim ecs nav)
add_layer(save sim PkgConfig::sqlite3 PkgConfig::zlib)
add_layer(lab save)
add_layer(game lab)
add_layer(net game PkgConfig::libsodium PkgConfig::libuv)
add_layer(console net PkgConfig::libcjson)
add_layer(platform config glad PkgConfig::sdl2)
add_layer(render lab platform stb_image stb_image_write stb_rect_pack PkgConfig::libcjson)
add_layer(audio sim platform PkgConfig::SDL2_mixer PkgConfig::vorbisfile)
add_layer(ui console render audio PkgConfig::SDL2_ttf PkgConfig::fontconfig)
add_layer(app ui)

if(GOLEMWOOD_GLTF)
  target_sources(render PRIVATE render/gltf/import.c)
  target_link_libraries(render PRIVATE PkgConfig::assimp)
else()
  target_sources(render PRIVATE render/gltf/no_import.c)
endif()

foreach(layer save game net console platform audio ui app)
  optimise_lightly_under_sanitizers(${layer})
endforeach()

set_source_files_properties(core/os/process.c PROPERTIES COMPILE_DEFINITIONS _GNU_SOURCE) # CPU_COUNT

# stb's headers are compiled in, not linked.
target_include_directories(terrain SYSTEM PRIVATE ${stb_INCLUDE_DIRS})
target_include_directories(render SYSTEM PRIVATE ${stb_INCLUDE_DIRS})
target_include_directories(ui SYSTEM PRIVATE ${stb_INCLUDE_DIRS})
target_compile_definitions(save PUBLIC GOLEMWOOD_VERSION="${PROJECT_VERSION}")
target_compile_definitions(app PUBLIC GOLEMWOOD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_executable(golemwood app/main.c)
target_link_libraries(golemwood PRIVATE app)
