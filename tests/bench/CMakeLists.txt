# Optimised, unlike the tests, and built only when asked for: see scripts/bench.sh.
find_package(benchmark QUIET)
find_package(box2d QUIET)
find_package(X11 QUIET)
if(NOT (benchmark_FOUND AND box2d_FOUND AND X11_Xdamage_FOUND))
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(benchmarks EXCLUDE_FROM_ALL ${sources})
quarterstitch_unity(benchmarks)
add_dependencies(benchmarks quarterstitch)
target_link_libraries(benchmarks PRIVATE quarterstitch::workbench benchmark::benchmark box2d::box2d
                                         X11::X11 X11::Xdamage)
target_include_directories(benchmarks PRIVATE ${PROJECT_SOURCE_DIR}/tests ${PROJECT_SOURCE_DIR}/src/workbench)
target_compile_definitions(benchmarks PRIVATE QUARTERSTITCH_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                              QUARTERSTITCH_PROGRAM="$<TARGET_FILE:quarterstitch>")
