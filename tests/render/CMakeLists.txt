quarterstitch_tests(render quarterstitch::render PkgConfig::SDL2_image)
quarterstitch_precompile(render_tests render <gtest/gtest.h>)
# Caches and sprites are private to the module, and are tested directly.
target_include_directories(render_tests PRIVATE ${PROJECT_SOURCE_DIR}/src/render)
