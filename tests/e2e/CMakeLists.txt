quarterstitch_tests(e2e quarterstitch::workbench test_process)
target_compile_definitions(e2e_tests PRIVATE QUARTERSTITCH_PROGRAM="$<TARGET_FILE:quarterstitch>")
add_dependencies(e2e_tests quarterstitch)
