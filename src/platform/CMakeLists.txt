if(WIN32)
  quarterstitch_module(platform LIGHT PRIVATE dwrite)
  # Whatever links the module counts on the manifest. A linker takes no resource from a library, so it goes by itself.
  add_library(quarterstitch_manifest OBJECT windows/manifest.rc)
  set_source_files_properties(windows/manifest.rc PROPERTIES
                              OBJECT_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/windows/program.manifest)
  target_link_libraries(quarterstitch_platform INTERFACE quarterstitch_manifest $<TARGET_OBJECTS:quarterstitch_manifest>)
else()
  find_package(Fontconfig REQUIRED)
  quarterstitch_module(platform LIGHT PRIVATE Fontconfig::Fontconfig)
endif()
