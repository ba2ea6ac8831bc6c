quarterstitch_tests(campaign quarterstitch::formats quarterstitch::solver)
