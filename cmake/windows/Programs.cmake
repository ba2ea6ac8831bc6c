# What every program for Windows shares.

enable_language(RC)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})  # Beside the DLLs and the fonts.
add_link_options(LINKER:--stack,8388608)  # As much as Linux gives.

# Where the libraries are: the prefixes that were given, or else the compiler's own, as in MSYS2.
set(library_prefixes ${CMAKE_PREFIX_PATH})
if(CMAKE_HOST_WIN32)
  cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH compiler_folder)
  cmake_path(GET compiler_folder PARENT_PATH compiler_prefix)
  list(APPEND library_prefixes ${compiler_prefix})
endif()

set(copy_dlls ${PROJECT_BINARY_DIR}/CopyDlls.cmake)
configure_file(${CMAKE_CURRENT_LIST_DIR}/CopyDlls.cmake.in ${copy_dlls} @ONLY)

# quarterstitch_bring_dlls(TARGET) lets a program run from the build's folder.
function(quarterstitch_bring_dlls target)
  add_custom_command(TARGET ${target} POST_BUILD VERBATIM COMMAND ${CMAKE_COMMAND} -Dprogram=$<TARGET_FILE:${target}>
                     -Ddestination=$<TARGET_FILE_DIR:${target}> -P ${copy_dlls})
endfunction()
