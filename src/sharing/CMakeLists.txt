find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET GLOBAL libzip)
quarterstitch_module(sharing LIGHT USES document generator PRIVATE ZLIB::ZLIB PkgConfig::libzip)
