quarterstitch_module(input USES world base PUBLIC PkgConfig::SDL2)
