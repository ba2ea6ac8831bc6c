set(checks a_moved_copy_uses_its_own_files the_man_page_has_every_command_and_option)
if(EXISTS /etc/debian_version AND NOT QUARTERSTITCH_SANITIZE)
  list(APPEND checks the_deb_is_laid_out_as_a_game)
endif()
foreach(check IN LISTS checks)
  add_test(NAME install.${check}
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install_test.sh ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR} ${check})
  set_tests_properties(install.${check} PROPERTIES TIMEOUT 300 RESOURCE_LOCK install_manifest)
endforeach()
