quarterstitch_tests(formats quarterstitch::formats)
