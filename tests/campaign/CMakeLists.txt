quarterstitch_tests(campaign quarterstitch::formats quarterstitch::review)
