# Optimised, unlike the tests, and built only when asked for: see scripts/bench.sh.
find_package(benchmark QUIET)
if(NOT benchmark_FOUND)
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(benchmarks EXCLUDE_FROM_ALL ${sources})
target_link_libraries(benchmarks PRIVATE quarterstitch::solver quarterstitch::formats benchmark::benchmark_main)
target_include_directories(benchmarks PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(benchmarks PRIVATE QUARTERSTITCH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
