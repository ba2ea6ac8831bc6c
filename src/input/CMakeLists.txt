quarterstitch_module(input USES storage PUBLIC PkgConfig::SDL2)
