find_package(CLI11 2.1 REQUIRED)
quarterstitch_module(cli USES solver storage formats game workbench PRIVATE CLI11::CLI11)
set_source_files_properties(run.cpp PROPERTIES COMPILE_DEFINITIONS QUARTERSTITCH_VERSION="${PROJECT_VERSION}"
                                               # Parsing runs once; optimising CLI11 would only double the build's wait.
                                               COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)

add_executable(quarterstitch main.cpp)
target_link_libraries(quarterstitch PRIVATE quarterstitch::cli)
set_target_properties(quarterstitch PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
                                               COMPILE_WARNING_AS_ERROR ${QUARTERSTITCH_WERROR})
