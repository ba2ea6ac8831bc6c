quarterstitch_tests(workbench quarterstitch::workbench)
# The tests look at the editor's desk, which is private to the module.
target_include_directories(workbench_tests PRIVATE ${PROJECT_SOURCE_DIR}/src/workbench)
