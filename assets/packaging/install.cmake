# What `cmake --install` puts where, and the packages that `cpack` makes of it. The game finds its files at
# ../share/golemwood from the program, so those two are fixed and the whole can be moved.
include(GNUInstallDirs)
set(here ${CMAKE_CURRENT_LIST_DIR})
set(share ${CMAKE_INSTALL_DATAROOTDIR})
set(doc ${share}/doc/golemwood)

install(TARGETS golemwood DESTINATION bin)
install(DIRECTORY assets shaders DESTINATION share/golemwood PATTERN packaging EXCLUDE)
install(DIRECTORY docs DESTINATION ${doc})
# The manual's links to ../assets, as in a checkout.
file(RELATIVE_PATH to_assets /${doc} /share/golemwood/assets)
install(CODE "file(CREATE_LINK ${to_assets} \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${doc}/assets\" SYMBOLIC)")
install(FILES README.md ${here}/third-party-notices.md DESTINATION ${doc})
install(FILES ${here}/golemwood.desktop DESTINATION ${share}/applications)
install(FILES ${here}/golemwood.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES ${here}/org.golemwood.Golemwood.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ${here}/golemwood.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ${here}/golemwood.bash DESTINATION ${share}/bash-completion/completions RENAME golemwood)
install(FILES ${here}/_golemwood DESTINATION ${share}/zsh/vendor-completions)

# The licences of what is compiled in come from the packages that supplied it.
install(FILES third_party/glad/include/KHR/khrplatform.h DESTINATION ${doc}/licences)
install(FILES /usr/share/common-licenses/Apache-2.0 DESTINATION ${doc}/licences OPTIONAL)
foreach(package cglm stb)
  install(FILES /usr/share/doc/lib${package}-dev/copyright DESTINATION ${doc}/licences RENAME ${package} OPTIONAL)
endforeach()

set(CMAKE_SKIP_INSTALL_ALL_DEPENDENCY ON) # or CPack would first build every test
set(CPACK_PACKAGE_NAME golemwood)
set(CPACK_PACKAGE_CONTACT "The Golemwood project <golemwood@example.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "first-person survival among creatures that can explain themselves")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_SOURCE_DIR}/build)
set(CPACK_PACKAGE_FILE_NAME golemwood-${PROJECT_VERSION}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "Gather, craft, build and outlast the night on a low-poly island. Ask any\ncreature why it did something, rewind, and change a number.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are opened at run time, not linked.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, fonts-dejavu-core, fonts-averia-serif-gwf, fonts-klaudia-berenika")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS libgl1-mesa-dri)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
