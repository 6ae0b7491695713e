cmake_minimum_required(VERSION 3.22)
project(Golemwood VERSION 0.2.0 LANGUAGES C)

option(GOLEMWOOD_WERROR "Treat warnings as errors" OFF)
option(GOLEMWOOD_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(GOLEMWOOD_TIDY "Add the target lint, which runs clang-tidy" OFF)
option(GOLEMWOOD_GLTF "Read glTF models, with assimp" ON)
include(CTest)

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
foreach(package cglm libcjson libsodium libuv sdl2 SDL2_mixer SDL2_ttf sqlite3 stb vorbisfile zlib)
  pkg_check_modules(${package} REQUIRED IMPORTED_TARGET GLOBAL ${package})
endforeach()
find_file(stb_perlin stb_perlin.h HINTS ${stb_INCLUDE_DIRS} NO_CMAKE_FIND_ROOT_PATH NO_DEFAULT_PATH NO_CACHE)
if(NOT stb_perlin)
  message(FATAL_ERROR "This system's stb has no stb_perlin.h, which shapes the islands. Golemwood needs stb from "
    "September 2022 or later, as Debian 12 and Ubuntu 24.04 have; Ubuntu 22.04 is too old.")
endif()
if(WIN32)
  set(system windows)
  set(font_finder dwrite)
else()
  set(system posix)
  pkg_check_modules(fontconfig REQUIRED IMPORTED_TARGET GLOBAL fontconfig)
  set(font_finder PkgConfig::fontconfig)
endif()
if(GOLEMWOOD_GLTF)
  pkg_check_modules(assimp IMPORTED_TARGET GLOBAL assimp>=5.2)
  if(NOT assimp_FOUND)
    message(FATAL_ERROR "assimp 5.2 or later is missing. Install it, or do without glTF models: -DGOLEMWOOD_GLTF=OFF")
  endif()
endif()

add_library(glad STATIC third_party/glad/src/gl.c)
target_include_directories(glad SYSTEM PUBLIC third_party/glad/include)

add_library(stb_image_write STATIC third_party/stb/image_write.c)
target_include_directories(stb_image_write SYSTEM PRIVATE ${stb_INCLUDE_DIRS})
target_compile_options(stb_image_write PRIVATE -O2)
target_link_libraries(stb_image_write PRIVATE PkgConfig::zlib)
add_library(stb_rect_pack STATIC third_party/stb/rect_pack.c)
target_include_directories(stb_rect_pack SYSTEM PRIVATE ${stb_INCLUDE_DIRS})
target_compile_options(stb_rect_pack PRIVATE -O2)
add_library(stb_image STATIC third_party/stb/image.c)
target_include_directories(stb_image SYSTEM PUBLIC ${stb_INCLUDE_DIRS})
target_compile_options(stb_image PRIVATE -O2)

# What all of the project's own code is built with.
set(warnings -Wall -Wextra -Wconversion -Wshadow -Wformat=2 -Wstrict-prototypes -Wmissing-prototypes)
set(windows_definitions -D__USE_MINGW_ANSI_STDIO=1 -D_WIN32_WINNT=0x0A00) # C99's printf and strtod, and Windows 10
add_library(project_options INTERFACE)
target_compile_definitions(project_options INTERFACE _DEFAULT_SOURCE CGLM_ALL_UNALIGNED SDL_MAIN_HANDLED
  SDL_DISABLE_IMMINTRIN_H) # nothing uses it, and it doubles the time to compile a file
target_compile_options(project_options INTERFACE ${warnings}
  $<$<BOOL:${GOLEMWOOD_WERROR}>:-Werror>
  -ffp-contract=off # a fused multiply-add would change the hash from one machine to the next
  -fno-math-errno -fno-trapping-math # these change no result, and let loops be vectorised
  -fopenmp-simd # for `#pragma omp simd`, which needs no library
  $<$<C_COMPILER_ID:Clang>:-Wno-pass-failed>) # and is only a hint
if(WIN32)
  target_compile_options(project_options INTERFACE ${windows_definitions}
    -Wno-float-conversion) # which MinGW's isnan sets off
endif()
if(GOLEMWOOD_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  target_compile_options(project_options INTERFACE ${sanitizers} -fno-omit-frame-pointer)
  target_link_options(project_options INTERFACE ${sanitizers})
endif()

# Most of the time that a small file takes goes on its headers. The lint build has none of this, so
# it finds a file that leaves one out.
function(precompile_headers target)
  if(GOLEMWOOD_TIDY OR target MATCHES "^(core|ecs|lab|platform)$")
    return()
  endif()
  set(headers <math.h> <stdlib.h> <string.h>)
  if(target STREQUAL "config")
    list(APPEND headers <config/tunables.h>)
  elseif(target MATCHES "^(terrain|nav|save)$")
    list(APPEND headers <core/maths.h>)
  elseif(target STREQUAL "audio")
    list(APPEND headers <sim/read_world.h> <SDL.h>)
  elseif(target MATCHES "^(render|ui|app)$")
    list(APPEND headers <sim/read_world.h> <cglm/struct.h> <glad/gl.h> <SDL.h>)
  elseif(target MATCHES "^(test_support|unit_tests)$")
    list(APPEND headers <support/rig.h>)
  else()
    list(APPEND headers <sim/data/world.h>)
  endif()
  target_precompile_headers(${target} PRIVATE ${headers})
endfunction()

# With the sanitizers gcc takes twice as long at -O1 as at -Og, which only code that runs in a test's
# inner loops earns back.
function(optimise_lightly_under_sanitizers target)
  if(GOLEMWOOD_SANITIZE AND CMAKE_C_COMPILER_ID STREQUAL "GNU")
    target_compile_options(${target} PRIVATE -Og)
  endif()
endfunction()

add_subdirectory(src)
if(WIN32)
  add_executable(helper EXCLUDE_FROM_ALL tests/windows/helper.c)
  target_link_libraries(helper PRIVATE core -static)
elseif(BUILD_TESTING)
  add_subdirectory(tests)
endif()
if(GOLEMWOOD_TIDY)
  include(tests/lint/lint.cmake)
endif()

if(WIN32)
  include(assets/packaging/windows/install.cmake)
else()
  include(assets/packaging/install.cmake)
endif()
