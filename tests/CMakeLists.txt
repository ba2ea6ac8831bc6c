find_package(GTest REQUIRED)
include(GoogleTest)

# What every test program is compiled with.
add_library(test_options INTERFACE)
target_link_libraries(test_options INTERFACE GTest::gtest_main)
target_include_directories(test_options INTERFACE ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(test_options INTERFACE QUARTERSTITCH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# SDL's libraries define these for the tests that use them, and the precompiled header must agree with every test.
target_compile_definitions(test_options INTERFACE _REENTRANT _DEFAULT_SOURCE)
# The code under test is optimised; optimising the tests too would only triple their build time.
target_compile_options(test_options INTERFACE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)

file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_library(test_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
target_link_libraries(test_headers PRIVATE test_options)
target_precompile_headers(test_headers PRIVATE ${common_standard_headers} <filesystem> <fstream> <gtest/gtest.h>)

# quarterstitch_tests(NAME library...) makes the program NAME_tests from every .cpp in the calling folder.
function(quarterstitch_tests name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE ${ARGN} test_options)
  target_precompile_headers(${name}_tests REUSE_FROM test_headers)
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
