quarterstitch_module(render BY_FOLDER USES paint formats jobs PUBLIC PkgConfig::SDL2
                     PRIVATE PkgConfig::SDL2_image PkgConfig::SDL2_ttf PkgConfig::harfbuzz)
target_compile_definitions(quarterstitch_render PRIVATE ${font_definitions})
