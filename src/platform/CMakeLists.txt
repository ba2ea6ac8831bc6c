find_package(Fontconfig REQUIRED)
quarterstitch_module(platform LIGHT PRIVATE Fontconfig::Fontconfig)
