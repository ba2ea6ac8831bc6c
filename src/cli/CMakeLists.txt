find_package(CLI11 2.1 REQUIRED)
quarterstitch_module(cli LIGHT USES review storage formats game workbench PRIVATE CLI11::CLI11)
target_compile_definitions(quarterstitch_cli PRIVATE QUARTERSTITCH_VERSION="${PROJECT_VERSION}")

add_executable(quarterstitch main.cpp)
target_link_libraries(quarterstitch PRIVATE quarterstitch::cli)
quarterstitch_optimise(quarterstitch lightly)
set_target_properties(quarterstitch PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
                                               COMPILE_WARNING_AS_ERROR ${QUARTERSTITCH_WERROR})
