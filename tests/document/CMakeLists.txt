quarterstitch_tests(document quarterstitch::document)
