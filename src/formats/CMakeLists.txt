find_package(nlohmann_json 3.11 REQUIRED)
quarterstitch_module(formats USES world base PRIVATE nlohmann_json::nlohmann_json)

# Where a program that is not installed finds its data.
set(checkout ${PROJECT_SOURCE_DIR})
if(WIN32)  # From the programs' folder, so that the zip holds no path of the machine that built it.
  cmake_path(RELATIVE_PATH checkout BASE_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
endif()
target_compile_definitions(quarterstitch_formats PRIVATE QUARTERSTITCH_SOURCE_DIR="${checkout}")
