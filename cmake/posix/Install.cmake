# The POSIX half of Install.cmake: the program, and what a desktop expects beside it.

set(packaging ${PROJECT_SOURCE_DIR}/packaging)
install(TARGETS quarterstitch RUNTIME DESTINATION bin)
install(FILES LICENSE DESTINATION share/doc/quarterstitch RENAME copyright)
install(FILES ${packaging}/quarterstitch.desktop DESTINATION share/applications)
install(FILES assets/art/icon.svg DESTINATION share/icons/hicolor/scalable/apps RENAME quarterstitch.svg)

set(man_page ${PROJECT_BINARY_DIR}/quarterstitch.6)
configure_file(${packaging}/quarterstitch.6.in ${man_page} @ONLY)
file(ARCHIVE_CREATE OUTPUT ${man_page}.gz PATHS ${man_page} FORMAT raw COMPRESSION GZip)
install(FILES ${man_page}.gz DESTINATION share/man/man6)
