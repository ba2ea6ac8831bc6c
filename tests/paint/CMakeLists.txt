quarterstitch_tests(paint quarterstitch::paint)
