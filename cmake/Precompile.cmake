# quarterstitch_precompile(TARGET MODULE [header...]) precompiles a module's public headers, and any others given.
#
# Most of the time that a small file takes to compile goes on its headers. Precompiling them takes 5 s and 150 MB, so it
# pays only for a target of ten files or more. Targets do not share them: their flags come from the system's libraries,
# and any difference is an error. The lint preset does without, and so still finds a missing #include.
function(quarterstitch_precompile target module)
  set(public ${PROJECT_SOURCE_DIR}/include)
  file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${public} ${public}/quarterstitch/${module}/*.hpp)
  list(TRANSFORM headers REPLACE ".+" "\"\\0\"")
  target_precompile_headers(${target} PRIVATE <algorithm> <cmath> <map> <numbers> <sstream> ${ARGN} ${headers})
endfunction()
