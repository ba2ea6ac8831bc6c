# The Windows half of Install.cmake: the programs, their DLLs, and the licences of those.

install(TARGETS quarterstitch quarterstitch_console RUNTIME DESTINATION .)
install(CODE "
  set(program [[$<TARGET_FILE:quarterstitch>]])
  set(destination \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}\")
  include([[${copy_dlls}]])
  if(CMAKE_INSTALL_DO_STRIP)
    file(GLOB dlls \"\${destination}/*.dll\")
    execute_process(COMMAND [[${CMAKE_STRIP}]] \${dlls} COMMAND_ERROR_IS_FATAL ANY)
  endif()")

# A prefix keeps its libraries' licences as MSYS2 does. Nothing says whose each DLL is, so all of them go.
foreach(prefix IN LISTS library_prefixes)
  if(IS_DIRECTORY ${prefix}/share/licenses)
    install(DIRECTORY ${prefix}/share/licenses/ DESTINATION licences)
    set(has_licences TRUE)
  endif()
endforeach()
if(NOT has_licences)
  install(CODE "message(FATAL_ERROR [[The DLLs need their licences: put them in share/licenses in the prefix.]])")
endif()

# Debian keeps those of the compiler's own DLLs apart.
foreach(package gcc-mingw-w64-base mingw-w64-common)
  install(FILES /usr/share/doc/${package}/copyright DESTINATION licences/${package} OPTIONAL)
endforeach()
