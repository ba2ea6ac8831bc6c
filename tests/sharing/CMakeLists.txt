quarterstitch_tests(sharing quarterstitch::sharing PkgConfig::libzip)  # To make zips as other programs do.
