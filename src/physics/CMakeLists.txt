quarterstitch_module(physics)
quarterstitch_tune_for_ticks(physics)
# Its headers do arithmetic too, which must round in the caller's code as it does here: see cmake/Compiler.cmake.
target_compile_options(quarterstitch_physics INTERFACE $<$<COMPILE_LANG_AND_ID:CXX,GNU,Clang,AppleClang>:-ffp-contract=off>)
target_link_options(quarterstitch_physics INTERFACE $<BUILD_INTERFACE:$<$<CXX_COMPILER_ID:GNU>:-ffp-contract=off>>)
