find_package(GTest REQUIRED)
quarterstitch_tests(synth synth_core)
