find_package(pugixml REQUIRED)
quarterstitch_module(paint USES base physics PRIVATE PkgConfig::SDL2 PkgConfig::SDL2_image pugixml::pugixml)
