find_package(GTest REQUIRED)
include(GoogleTest)

# quarterstitch_tests(NAME library...) makes the program NAME_tests from every .cpp in the calling folder.
function(quarterstitch_tests name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name}_tests ${sources})
  quarterstitch_unity(${name}_tests)
  target_link_libraries(${name}_tests PRIVATE ${ARGN} GTest::gtest_main)
  target_include_directories(${name}_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_compile_definitions(${name}_tests PRIVATE QUARTERSTITCH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  # The code under test is optimised; optimising the tests too would only triple their build time.
  target_compile_options(${name}_tests PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
  gtest_discover_tests(${name}_tests TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
                       PROPERTIES TIMEOUT 900)
endfunction()

set(suites ${modules})
if(NOT QUARTERSTITCH_SCOPE STREQUAL physics)
  list(APPEND suites fuzz)
endif()
if(QUARTERSTITCH_SCOPE STREQUAL game)
  list(APPEND suites allocation campaign e2e install bench)
endif()
foreach(suite IN LISTS suites)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${suite}/CMakeLists.txt)
    add_subdirectory(${suite})
  endif()
endforeach()
