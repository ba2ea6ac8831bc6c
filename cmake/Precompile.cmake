# Most of the time that a small file takes to compile goes on its headers, so the large modules and the tests share
# precompiled ones. The lint preset does without them, and so still finds a missing #include.

set(common_standard_headers <algorithm> <cmath> <functional> <map> <numbers> <set> <sstream>)

# quarterstitch_precompile(NAME) precompiles that module's public headers for its own sources.
function(quarterstitch_precompile name)
  set(public ${PROJECT_SOURCE_DIR}/include)
  file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${public} ${public}/quarterstitch/${name}/*.hpp)
  list(TRANSFORM headers REPLACE ".+" "\"\\0\"")
  target_precompile_headers(quarterstitch_${name} PRIVATE ${common_standard_headers} ${headers})
endfunction()

# quarterstitch_share_precompiled(NAME FROM) is for a smaller module that uses FROM, and has the same compiler options.
function(quarterstitch_share_precompiled name from)
  target_precompile_headers(quarterstitch_${name} REUSE_FROM quarterstitch_${from})
endfunction()
