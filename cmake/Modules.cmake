# What differs by system is in folders of these names.
if(WIN32)
  set(this_system windows)
  set(other_system posix)
else()
  set(this_system posix)
  set(other_system windows)
endif()

# quarterstitch_module(NAME [LIGHT] [BY_FOLDER] [USES module...] [PUBLIC library...] [PRIVATE library...])
#
# Makes the library quarterstitch::NAME from every .cpp below the calling folder. A module sees only its own public
# headers and those of the modules that it USES, so including any other is a compile error. For LIGHT see
# Optimise.cmake, and for BY_FOLDER Unity.cmake.
function(quarterstitch_module name)
  cmake_parse_arguments(PARSE_ARGV 1 module "BY_FOLDER;LIGHT" "" "USES;PUBLIC;PRIVATE")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/(main|${other_system}/[^/]+)\\.cpp$")
  add_library(quarterstitch_${name} STATIC ${sources})
  add_library(quarterstitch::${name} ALIAS quarterstitch_${name})
  if(module_BY_FOLDER)
    quarterstitch_unity(quarterstitch_${name} BY_FOLDER)
  else()
    quarterstitch_unity(quarterstitch_${name})
  endif()

  if(module_LIGHT)
    quarterstitch_optimise(quarterstitch_${name} lightly)
  elseif(NOT name MATCHES "physics|world|paint")  # Only these gain by the build type's own level 3.
    quarterstitch_optimise(quarterstitch_${name} fully)
  endif()

  set(view ${PROJECT_BINARY_DIR}/include/${name})
  file(MAKE_DIRECTORY ${view}/quarterstitch)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/include/quarterstitch/${name} ${view}/quarterstitch/${name}
       RESULT linked SYMBOLIC)
  if(NOT linked EQUAL 0)
    set(view ${PROJECT_SOURCE_DIR}/include)  # A file system without links builds, unenforced.
  endif()
  target_include_directories(quarterstitch_${name} PUBLIC $<BUILD_INTERFACE:${view}> PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_compile_features(quarterstitch_${name} PUBLIC cxx_std_20)

  list(TRANSFORM module_USES PREPEND quarterstitch::)
  target_link_libraries(quarterstitch_${name} PUBLIC ${module_USES} ${module_PUBLIC} PRIVATE ${module_PRIVATE})
  set_target_properties(quarterstitch_${name} PROPERTIES EXPORT_NAME ${name}
                                                         COMPILE_WARNING_AS_ERROR ${QUARTERSTITCH_WERROR})
endfunction()

# For the modules that run inside a tick, whose speed is the solver's. None of it changes a result.
function(quarterstitch_tune_for_ticks name)
  # Packing x and y into one register, just after they were stored one by one, stalls the processor.
  target_compile_options(quarterstitch_${name} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-fno-tree-slp-vectorize>)
  # Lets the physics be inlined into `step`. Only g++ off Windows can count on a linker that understands it, and only in
  # our own programs: the objects carry ordinary code too, which is all that is installed.
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND PROJECT_IS_TOP_LEVEL AND NOT WIN32)
    target_compile_options(quarterstitch_${name} PRIVATE $<$<CONFIG:Release>:-flto=auto -ffat-lto-objects>)
  endif()
endfunction()
