find_package(Fontconfig REQUIRED)
quarterstitch_module(platform PRIVATE Fontconfig::Fontconfig)
