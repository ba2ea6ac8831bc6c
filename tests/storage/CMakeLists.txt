quarterstitch_tests(storage quarterstitch::storage)
