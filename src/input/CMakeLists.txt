quarterstitch_module(input USES world PUBLIC PkgConfig::SDL2)
