if(NOT QUARTERSTITCH_SCOPE STREQUAL physics)
  add_subdirectory(synth)
endif()
