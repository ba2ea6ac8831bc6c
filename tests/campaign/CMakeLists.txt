quarterstitch_tests(campaign quarterstitch::formats)
