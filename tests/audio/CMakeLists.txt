quarterstitch_tests(audio quarterstitch::audio synth_core PkgConfig::SDL2 PkgConfig::SDL2_mixer)
