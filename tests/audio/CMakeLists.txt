quarterstitch_tests(audio quarterstitch::audio quarterstitch::formats synth_core PkgConfig::SDL2 PkgConfig::SDL2_mixer)
