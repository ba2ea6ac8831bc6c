find_package(CLI11 2.1 REQUIRED)
quarterstitch_module(cli LIGHT USES review storage formats game workbench PRIVATE CLI11::CLI11)
target_compile_definitions(quarterstitch_cli PRIVATE QUARTERSTITCH_VERSION="${PROJECT_VERSION}")

function(quarterstitch_program name)
  add_executable(${name} ${ARGN} main.cpp)
  target_link_libraries(${name} PRIVATE quarterstitch::cli)
  quarterstitch_optimise(${name} lightly)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} OUTPUT_NAME quarterstitch
                                           COMPILE_WARNING_AS_ERROR ${QUARTERSTITCH_WERROR})
endfunction()

if(NOT WIN32)
  quarterstitch_program(quarterstitch)
  return()
endif()

# A Windows program either always has a console or never does, and a shell waits only for the first kind. So there are
# two: the .exe for a double click, and the .com, which a shell prefers when `quarterstitch` is typed.
configure_file(${PROJECT_SOURCE_DIR}/packaging/quarterstitch.rc.in quarterstitch.rc @ONLY)
quarterstitch_program(quarterstitch WIN32 ${CMAKE_CURRENT_BINARY_DIR}/quarterstitch.rc)
quarterstitch_program(quarterstitch_console ${CMAKE_CURRENT_BINARY_DIR}/quarterstitch.rc)
set_target_properties(quarterstitch_console PROPERTIES SUFFIX .com ARCHIVE_OUTPUT_NAME quarterstitch_console)
target_link_libraries(quarterstitch_console PRIVATE -l:CRT_glob.o)  # Expands *.json, which the shells there do not.
quarterstitch_bring_dlls(quarterstitch)
