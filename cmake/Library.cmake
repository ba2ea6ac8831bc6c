# The component "library": `physics` and `world`, with their headers, for find_package(Quarterstitch).

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Quarterstitch)
foreach(module physics world)
  if(NOT TARGET quarterstitch_${module})
    continue()
  endif()
  set_target_properties(quarterstitch_${module} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  install(TARGETS quarterstitch_${module} EXPORT Quarterstitch ARCHIVE COMPONENT library
          INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(DIRECTORY include/quarterstitch/${module} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/quarterstitch
          COMPONENT library)

  # What g++ keeps for link-time optimisation can be read by no other version of it.
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_OBJCOPY)
    install(CODE "
      cmake_path(ABSOLUTE_PATH CMAKE_INSTALL_PREFIX OUTPUT_VARIABLE folder)
      cmake_path(APPEND folder [[${CMAKE_INSTALL_LIBDIR}]] $<TARGET_FILE_NAME:quarterstitch_${module}>)
      execute_process(COMMAND [[${CMAKE_OBJCOPY}]] -R .gnu.lto_* -R .gnu.debuglto_* \"\$ENV{DESTDIR}\${folder}\"
                      COMMAND_ERROR_IS_FATAL ANY)" COMPONENT library)
  endif()
endforeach()

install(EXPORT Quarterstitch NAMESPACE quarterstitch:: FILE QuarterstitchConfig.cmake DESTINATION ${package_folder}
        COMPONENT library)
set(version_file ${PROJECT_BINARY_DIR}/QuarterstitchConfigVersion.cmake)
write_basic_package_version_file(${version_file} COMPATIBILITY SameMajorVersion)
install(FILES ${version_file} DESTINATION ${package_folder} COMPONENT library)
