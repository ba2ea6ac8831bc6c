find_package(nlohmann_json 3.11 REQUIRED)
quarterstitch_module(formats USES world base platform PRIVATE nlohmann_json::nlohmann_json)
target_compile_definitions(quarterstitch_formats PRIVATE QUARTERSTITCH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
