quarterstitch_tests(generator quarterstitch::generator)
