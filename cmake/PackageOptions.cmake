# CPack reads this once for each kind of package, as it makes it.

if(CPACK_GENERATOR STREQUAL DEB)
  # It depends on the system's fonts, and carries none.
  set(CPACK_DEB_COMPONENT_INSTALL ON)
  set(CPACK_COMPONENTS_GROUPING ALL_COMPONENTS_IN_ONE)
  set(CPACK_COMPONENTS_ALL game)
  set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/DebianLayout.cmake)

  if(NOT CPACK_PACKAGE_CONTACT)
    execute_process(COMMAND git log -1 "--format=%an <%ae>" WORKING_DIRECTORY ${CPACK_QUARTERSTITCH_SOURCE_DIR}
                    OUTPUT_VARIABLE CPACK_PACKAGE_CONTACT OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  endif()
  if(NOT CPACK_PACKAGE_CONTACT)
    message(FATAL_ERROR "A .deb needs a maintainer, and git names none. Pass -D 'CPACK_PACKAGE_CONTACT=NAME <ADDRESS>'.")
  endif()
endif()
