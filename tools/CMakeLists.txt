if(QUARTERSTITCH_SCOPE MATCHES "core|game")
  add_subdirectory(schema)
  add_subdirectory(synth)
endif()
