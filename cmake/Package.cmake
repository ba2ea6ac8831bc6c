# What CPack makes: a .deb, and a .tar.gz or for Windows a .zip that runs from wherever it is unpacked.

if(WIN32)
  set(CPACK_GENERATOR ZIP)
  set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} game /
                                   ${PROJECT_BINARY_DIR} ${PROJECT_NAME} fonts /)
else()
  set(CPACK_GENERATOR DEB TGZ)
endif()
set(CPACK_PACKAGE_NAME quarterstitch)
string(TOLOWER "quarterstitch-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" CPACK_PACKAGE_FILE_NAME)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "platformer in which one button turns gravity")
set(CPACK_PACKAGE_DESCRIPTION "In a world of cloth, turn gravity a quarter turn, collect the buttons and reach
the zipper. It comes with a campaign, and with tools to write rooms in JSON,
check them and prove that they can be beaten.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_RELEASE 1)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-comfortaa, fonts-dejavu-core, libsdl2-image-2.0-0 (>= 2.6)")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-core, fonts-noto-cjk")  # For rooms in other scripts.

set(CPACK_QUARTERSTITCH_SOURCE_DIR ${PROJECT_SOURCE_DIR})
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_LIST_DIR}/PackageOptions.cmake)
include(CPack)
