# A program of its own, since it replaces the global operator new.
quarterstitch_tests(allocation quarterstitch::world)
