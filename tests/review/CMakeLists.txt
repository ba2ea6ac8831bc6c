quarterstitch_tests(review quarterstitch::review)
