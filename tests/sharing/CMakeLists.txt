pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)  # To make zips as other programs do.
quarterstitch_tests(sharing quarterstitch::sharing PkgConfig::libzip)
