add_library(synth_core STATIC mix.cpp reverb.cpp score.cpp voices.cpp wav.cpp words.cpp)
quarterstitch_unity(synth_core)
quarterstitch_optimise(synth_core fully)
# The audio module's headers give the sample rate. Nothing of it is linked, so the synthesiser needs no SDL.
target_include_directories(synth_core PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/include)

add_executable(synth main.cpp)
target_link_libraries(synth PRIVATE synth_core)
set_target_properties(synth synth_core PROPERTIES COMPILE_WARNING_AS_ERROR ${QUARTERSTITCH_WERROR})

add_subdirectory(tests)
