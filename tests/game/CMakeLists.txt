quarterstitch_tests(game quarterstitch::game)
