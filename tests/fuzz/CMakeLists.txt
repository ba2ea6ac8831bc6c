add_library(fuzz_targets STATIC targets/targets.cpp targets/parcels.cpp)
target_link_libraries(fuzz_targets PUBLIC quarterstitch::sharing)
target_include_directories(fuzz_targets PUBLIC targets PRIVATE ${PROJECT_SOURCE_DIR}/src/storage ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(fuzz_targets PRIVATE ${checkout_definition})

quarterstitch_tests(fuzz fuzz_targets)

# Every build compiles the entry points, so that they cannot rot. Only the fuzz preset links them to libFuzzer.
foreach(reader room feel route save code zip)
  add_library(fuzz_${reader}_entry OBJECT targets/entry.cpp)
  target_link_libraries(fuzz_${reader}_entry PUBLIC fuzz_targets)
  target_compile_definitions(fuzz_${reader}_entry PRIVATE QUARTERSTITCH_FUZZ_TARGET=try_${reader})
  if(QUARTERSTITCH_FUZZ)
    add_executable(fuzz_${reader})
    target_link_libraries(fuzz_${reader} PRIVATE fuzz_${reader}_entry)
    target_link_options(fuzz_${reader} PRIVATE -fsanitize=fuzzer)
  endif()
endforeach()
