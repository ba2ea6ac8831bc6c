quarterstitch_tests(game quarterstitch::game)
quarterstitch_precompile(game_tests game <gtest/gtest.h>)
