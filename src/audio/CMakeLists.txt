quarterstitch_module(audio USES world PRIVATE PkgConfig::SDL2 PkgConfig::SDL2_mixer PkgConfig::vorbisfile Threads::Threads)
