quarterstitch_module(audio LIGHT USES world base jobs PRIVATE PkgConfig::SDL2 PkgConfig::SDL2_mixer PkgConfig::vorbisfile)
