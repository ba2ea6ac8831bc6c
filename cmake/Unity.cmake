# quarterstitch_unity(TARGET [BY_FOLDER]) compiles a target's files as one unit, or as one for each folder.
#
# Nearly all the time that a small file takes to compile goes on its headers, and a unit reads them once. The price is
# that the files of a unit share their anonymous namespace, and each other's includes: scripts/check-includes.sh finds
# a file that leans on that.
function(quarterstitch_unity target)
  cmake_parse_arguments(PARSE_ARGV 1 unity BY_FOLDER "" "")
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${QUARTERSTITCH_UNITY} UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    set(group ${target})
    if(unity_BY_FOLDER)
      cmake_path(GET source PARENT_PATH folder)
      cmake_path(GET folder FILENAME group)
    endif()
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()
