quarterstitch_tests(physics quarterstitch::physics)
