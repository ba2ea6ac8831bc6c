quarterstitch_tests(input quarterstitch::input)
