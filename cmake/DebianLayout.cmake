# CPack runs this on the staged files of a .deb, to lay them out as Debian's policy asks.

set(usr ${CPACK_TEMPORARY_INSTALL_DIRECTORY}/ALL_COMPONENTS_IN_ONE${CPACK_PACKAGING_INSTALL_PREFIX})
if(NOT EXISTS ${usr}/bin/quarterstitch)
  message(FATAL_ERROR "The staged program is not in ${usr}/bin.")
endif()
set(docs ${usr}/share/doc/quarterstitch)
set(man_page ${usr}/share/man/man6/quarterstitch.6)

file(RENAME ${usr}/bin ${usr}/games)
file(CREATE_LINK ../../quarterstitch/docs ${docs}/manual SYMBOLIC)
file(COPY_FILE ${usr}/share/quarterstitch/CHANGELOG.md ${docs}/changelog)

execute_process(COMMAND date -R OUTPUT_VARIABLE date OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
file(WRITE ${docs}/changelog.Debian
     "quarterstitch (${CPACK_PACKAGE_VERSION}-${CPACK_DEBIAN_PACKAGE_RELEASE}) unstable; urgency=medium\n\n"
     "  * Packaged from the source; changelog.gz lists what is new.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${date}\n")

# CMake's own gzip stamps the time, which the policy forbids.
execute_process(COMMAND gzip -d ${man_page}.gz COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND gzip -9n ${man_page} ${docs}/changelog ${docs}/changelog.Debian COMMAND_ERROR_IS_FATAL ANY)
file(CHMOD ${docs}/changelog.gz ${docs}/changelog.Debian.gz PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
