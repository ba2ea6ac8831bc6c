quarterstitch_tests(solver quarterstitch::solver quarterstitch::formats)
