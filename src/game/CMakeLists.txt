quarterstitch_module(game USES render audio input ui)
quarterstitch_precompile(quarterstitch_game game)
