if(NOT WIN32)  # They build and run other projects from a shell script.
  set(ways installed added)
endif()
foreach(way IN LISTS ways)
  add_test(NAME library.an_outside_project_builds_with_it_${way}
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/library_test.sh ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR} ${way})
  set_tests_properties(library.an_outside_project_builds_with_it_${way} PROPERTIES
                       TIMEOUT 300 ENVIRONMENT CXX=${CMAKE_CXX_COMPILER})
endforeach()

# So that the linters see them, and the test that the manual shows is run.
add_executable(first_turn EXCLUDE_FROM_ALL outside/first_turn.cpp)
target_link_libraries(first_turn PRIVATE quarterstitch::world)
quarterstitch_tests(library quarterstitch::physics)
