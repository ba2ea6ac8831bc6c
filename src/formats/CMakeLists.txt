find_package(nlohmann_json 3.11 REQUIRED)
find_path(UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)  # Its CMake target's name differs by version.
quarterstitch_module(formats USES world PRIVATE nlohmann_json::nlohmann_json)
target_include_directories(quarterstitch_formats SYSTEM PRIVATE ${UTFCPP_INCLUDE_DIR})
quarterstitch_precompile(quarterstitch_formats formats)
set_source_files_properties(data_folder.cpp PROPERTIES
                            COMPILE_DEFINITIONS QUARTERSTITCH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
