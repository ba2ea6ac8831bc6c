# quarterstitch_optimise(TARGET fully|lightly|never) sets how hard the compiler works on a target, and gives it the
# standard library's headers precompiled.
#
# Code that runs once a frame or once a file is optimised lightly: doing more would double the wait for a build. Tests
# are never optimised, though the code under test is.
function(quarterstitch_optimise target effort)
  set(gnu_like $<CXX_COMPILER_ID:GNU,Clang>)
  set(fully_options "$<$<AND:${gnu_like},$<CONFIG:Release>>:-O2;-ftree-vectorize>")
  set(lightly_options $<$<AND:${gnu_like},$<NOT:$<CONFIG:Debug,>>>:-Og>)
  set(never_options $<${gnu_like}:-O0>)
  target_compile_options(${target} PRIVATE ${${effort}_options})

  # If some library's flags differ, g++ reads the headers as text again. Clang stops, so only CI's build risks that.
  if(NOT ((CMAKE_CXX_COMPILER_ID STREQUAL GNU OR QUARTERSTITCH_SANITIZE) AND QUARTERSTITCH_UNITY
          AND QUARTERSTITCH_SCOPE MATCHES "core|game"))
    return()
  endif()
  # One for each effort, since g++ compiles what it finds there at the level at which it was precompiled.
  set(headers quarterstitch_headers_${effort})
  if(NOT TARGET ${headers})
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
    add_library(${headers} OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/empty.cpp)
    target_compile_options(${headers} PRIVATE ${${effort}_options} -pthread)
    target_precompile_headers(${headers} PRIVATE <algorithm> <array> <atomic> <chrono> <cmath> <condition_variable>
                              <deque> <filesystem> <functional> <map> <memory> <mutex> <optional> <set> <span>
                              <stop_token> <string> <thread> <vector>)
    if(effort STREQUAL never)
      target_link_libraries(${headers} PRIVATE GTest::gtest)
      target_precompile_headers(${headers} PRIVATE <gtest/gtest.h>)
    endif()
  endif()
  target_compile_options(${target} PRIVATE -pthread)  # As some libraries' flags have it.
  target_precompile_headers(${target} REUSE_FROM ${headers})
  set_target_properties(${target} PROPERTIES PCH_WARN_INVALID OFF)
endfunction()
