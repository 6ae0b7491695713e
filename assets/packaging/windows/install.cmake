# What makes the program one for Windows, and the zip that `cpack` makes of it.
set(here ${CMAKE_CURRENT_LIST_DIR})

# It needs no DLL but Windows' own, and its threads have as much stack as on Linux.
set_target_properties(golemwood PROPERTIES WIN32_EXECUTABLE ON)
target_link_options(golemwood PRIVATE -static LINKER:--gc-sections,--stack,0x800000)

enable_language(RC)
set(icon_sizes 16 32 48 256)
foreach(size ${icon_sizes})
  list(APPEND draw_icons COMMAND rsvg-convert -w ${size} -h ${size} -o icon-${size}.png ${here}/../golemwood.svg)
  list(APPEND icons icon-${size}.png)
endforeach()
add_custom_command(OUTPUT golemwood.ico DEPENDS ${here}/../golemwood.svg
  ${draw_icons} COMMAND icotool --create -o golemwood.ico ${icons} VERBATIM)
configure_file(${here}/golemwood.rc golemwood.rc @ONLY)
add_library(resources OBJECT ${PROJECT_BINARY_DIR}/golemwood.rc)
set_source_files_properties(${PROJECT_BINARY_DIR}/golemwood.rc PROPERTIES
  OBJECT_DEPENDS "${PROJECT_BINARY_DIR}/golemwood.ico;${here}/golemwood.manifest")
target_link_libraries(golemwood PRIVATE resources)

# A shell does not wait for a program that has no console. So golemwood.com is the same one, marked as having a
# console; a shell that is told `golemwood` finds it first.
install(TARGETS golemwood DESTINATION .)
install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND ${CMAKE_OBJCOPY} --strip-all --subsystem console
  $<TARGET_FILE:golemwood> \"\${CMAKE_INSTALL_PREFIX}/golemwood.com\")")
install(DIRECTORY assets shaders docs DESTINATION . PATTERN packaging EXCLUDE)
install(FILES README.md ${here}/../third-party-notices.md DESTINATION .)
install(FILES ${here}/read-me.txt DESTINATION . RENAME "Read me first.txt")

# The theme's fonts, each under the name by which platform/windows/font_list.c looks for it.
function(install_font family regular bold)
  install(FILES /usr/share/fonts/truetype/${regular}.ttf DESTINATION fonts RENAME "${family}.ttf")
  install(FILES /usr/share/fonts/truetype/${bold}.ttf DESTINATION fonts RENAME "${family} Bold.ttf")
endfunction()
install_font("Averia Serif GWF" averia-gwf/AveriaSerifGWF-Regular averia-gwf/AveriaSerifGWF-Bold)
install_font("Berenika" klaudia-berenika/Berenika klaudia-berenika/Berenika-Bold)
foreach(family "Sans" "Sans Mono" "Serif")
  string(REPLACE " " "" file dejavu/DejaVu${family})
  install_font("DejaVu ${family}" ${file} ${file}-Bold)
endforeach()

# Each licence is as Debian states it, with the common texts that those refer to.
install(DIRECTORY ${windows_libraries}/licences DESTINATION .)
install(FILES third_party/glad/include/KHR/khrplatform.h DESTINATION licences)
foreach(package libcglm-dev libstb-dev libutfcpp-dev libz-mingw-w64-dev mingw-w64-common gcc-mingw-w64-base
    fonts-averia-serif-gwf fonts-klaudia-berenika fonts-dejavu-core)
  string(REGEX REPLACE "-(dev|common|base|core)$" "" name ${package})
  file(REAL_PATH /usr/share/doc/${package}/copyright statement)
  install(FILES ${statement} DESTINATION licences RENAME ${name}.txt)
endforeach()
foreach(licence Apache-2.0 GPL-3)
  install(FILES /usr/share/common-licenses/${licence} DESTINATION licences RENAME ${licence}.txt)
endforeach()

set(CMAKE_SKIP_INSTALL_ALL_DEPENDENCY ON)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_SOURCE_DIR}/build)
set(CPACK_PACKAGE_FILE_NAME golemwood-${PROJECT_VERSION}-windows)
set(CPACK_STRIP_FILES ON)
set(CPACK_GENERATOR ZIP)
include(CPack)
