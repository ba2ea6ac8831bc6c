quarterstitch_tests(audio quarterstitch::audio quarterstitch::formats synth_core PkgConfig::SDL2 PkgConfig::SDL2_mixer)
target_include_directories(audio_tests PRIVATE ${PROJECT_SOURCE_DIR}/src/audio)
