quarterstitch_module(input LIGHT USES world base PUBLIC PkgConfig::SDL2)
