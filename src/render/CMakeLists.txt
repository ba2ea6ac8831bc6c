quarterstitch_module(render USES formats PUBLIC PkgConfig::SDL2 Threads::Threads PRIVATE PkgConfig::SDL2_image PkgConfig::SDL2_ttf)
