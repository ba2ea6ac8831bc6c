find_package(nlohmann_json 3.11 REQUIRED)
quarterstitch_module(formats USES world PRIVATE nlohmann_json::nlohmann_json)
quarterstitch_precompile(quarterstitch_formats formats)
set_source_files_properties(data_folder.cpp PROPERTIES
                            COMPILE_DEFINITIONS QUARTERSTITCH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
