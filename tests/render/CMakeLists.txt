quarterstitch_tests(render quarterstitch::render PkgConfig::SDL2_image)
# Caches and sprites are private to the module, and are tested directly.
target_include_directories(render_tests PRIVATE ${PROJECT_SOURCE_DIR}/src/render)
