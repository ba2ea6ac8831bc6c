set(program quarterstitch)
if(WIN32)
  set(program quarterstitch_console)
endif()
quarterstitch_tests(cli quarterstitch::cli test_process)
target_compile_definitions(cli_tests PRIVATE QUARTERSTITCH_PROGRAM="${drive}$<TARGET_FILE:${program}>"
                                             QUARTERSTITCH_SANITIZED=$<BOOL:${QUARTERSTITCH_SANITIZE}>)
add_dependencies(cli_tests quarterstitch ${program})
