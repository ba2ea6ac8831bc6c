quarterstitch_tests(cli quarterstitch::cli)
target_sources(cli_tests PRIVATE ../e2e/process.cpp)
target_compile_definitions(cli_tests PRIVATE QUARTERSTITCH_PROGRAM="$<TARGET_FILE:quarterstitch>"
                                             QUARTERSTITCH_SANITIZED=$<BOOL:${QUARTERSTITCH_SANITIZE}>)
add_dependencies(cli_tests quarterstitch)
