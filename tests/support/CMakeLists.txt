add_library(test_process STATIC ${this_system}/process.cpp)
target_link_libraries(test_process PRIVATE quarterstitch::platform)
target_include_directories(test_process PRIVATE ${PROJECT_SOURCE_DIR}/tests ${PROJECT_SOURCE_DIR}/src/platform)
quarterstitch_optimise(test_process lightly)
