find_package(GTest REQUIRED)
include(GoogleTest)

if(WIN32 AND CMAKE_CROSSCOMPILING)
  set(drive Z:)  # Where Wine shows this machine's files.
endif()
set(checkout_definition QUARTERSTITCH_SOURCE_DIR="${drive}${PROJECT_SOURCE_DIR}")

# quarterstitch_tests(NAME library...) makes the program NAME_tests from every .cpp in the calling folder, and in its
# subfolder for this system.
function(quarterstitch_tests name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp ${this_system}/*.cpp)
  add_executable(${name}_tests ${sources})
  quarterstitch_unity(${name}_tests)
  target_link_libraries(${name}_tests PRIVATE ${ARGN} GTest::gtest_main)
  target_include_directories(${name}_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_compile_definitions(${name}_tests PRIVATE ${checkout_definition})
  quarterstitch_optimise(${name}_tests never)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND NOT name MATCHES "physics|world|allocation|solver|review|generator|campaign")
    target_link_options(${name}_tests PRIVATE -fno-lto)  # The rest have no use for a faster tick.
  endif()
  if(WIN32)
    target_include_directories(${name}_tests PRIVATE ${PROJECT_SOURCE_DIR}/src/platform)
    target_compile_options(${name}_tests PRIVATE -Wa,-mbig-obj)
    quarterstitch_bring_dlls(${name}_tests)
  endif()
  gtest_discover_tests(${name}_tests TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
                       DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 900)
endfunction()

set(suites ${modules})
if(QUARTERSTITCH_SCOPE MATCHES "core|game")
  list(APPEND suites support allocation fuzz)
endif()
if(TARGET quarterstitch_world AND NOT QUARTERSTITCH_SANITIZE)
  list(APPEND suites library)
endif()
if(QUARTERSTITCH_SCOPE STREQUAL game)
  list(PREPEND suites campaign install e2e)  # The longest start first.
  list(APPEND suites bench)
endif()
if(WIN32)  # These are of X11 and of Linux's packages.
  list(REMOVE_ITEM suites bench install)
endif()
foreach(suite IN LISTS suites)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${suite}/CMakeLists.txt)
    add_subdirectory(${suite})
  endif()
endforeach()
