# What `cmake --install` copies: the components "game" and "fonts". The program finds its data at
# ../share/quarterstitch from its own folder, so these folders are fixed, and the prefix can be moved.

set(data_folder share/quarterstitch)
set(packaging ${PROJECT_SOURCE_DIR}/packaging)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME game)

install(TARGETS quarterstitch RUNTIME DESTINATION bin)
# Laid out as in the source, so that the manual's links and the rooms' $schema still lead somewhere.
install(DIRECTORY assets levels examples docs DESTINATION ${data_folder} PATTERN "*.bak" EXCLUDE)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION ${data_folder})
install(FILES LICENSE DESTINATION share/doc/quarterstitch RENAME copyright)
install(FILES ${packaging}/quarterstitch.desktop DESTINATION share/applications)
install(FILES assets/art/icon.svg DESTINATION share/icons/hicolor/scalable/apps RENAME quarterstitch.svg)

set(man_page ${PROJECT_BINARY_DIR}/quarterstitch.6)
configure_file(${packaging}/quarterstitch.6.in ${man_page} @ONLY)
file(ARCHIVE_CREATE OUTPUT ${man_page}.gz PATHS ${man_page} FORMAT raw COMPRESSION GZip)
install(FILES ${man_page}.gz DESTINATION share/man/man6)

# carry_font(FILE FAMILY PACKAGE) installs a font of that family with the licence from its Debian package. Any other
# font may not be ours to copy, and is read from where it is.
function(carry_font font family package)
  cmake_path(GET font FILENAME name)
  set(licence /usr/share/doc/${package}/copyright)
  if(name MATCHES "^${family}" AND EXISTS ${licence})
    file(REAL_PATH ${font} original)
    install(FILES ${original} DESTINATION ${data_folder}/fonts RENAME ${name} COMPONENT fonts)
    install(FILES ${licence} DESTINATION ${data_folder}/fonts RENAME ${family}-licence.txt COMPONENT fonts)
  else()
    message(STATUS "Not installing ${font}: found no licence for it")
  endif()
endfunction()

carry_font("${QUARTERSTITCH_FONT}" Comfortaa fonts-comfortaa)
carry_font("${QUARTERSTITCH_FALLBACK_FONT}" DejaVu fonts-dejavu-core)
