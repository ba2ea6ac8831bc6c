quarterstitch_tests(world quarterstitch::world)
