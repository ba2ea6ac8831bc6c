add_executable(saver saver/main.cpp)
target_link_libraries(saver PRIVATE quarterstitch::storage)
quarterstitch_optimise(saver lightly)

quarterstitch_tests(storage quarterstitch::storage test_process)
target_compile_definitions(storage_tests PRIVATE QUARTERSTITCH_SAVER="${drive}$<TARGET_FILE:saver>")
add_dependencies(storage_tests saver)
