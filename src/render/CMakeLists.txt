quarterstitch_module(render USES formats PUBLIC PkgConfig::SDL2 Threads::Threads
                     PRIVATE PkgConfig::SDL2_image PkgConfig::SDL2_ttf PkgConfig::harfbuzz PkgConfig::fontconfig)
quarterstitch_precompile(quarterstitch_render render)
set_source_files_properties(sprites/fonts.cpp PROPERTIES COMPILE_DEFINITIONS "${font_definitions}")
