quarterstitch_tests(cli quarterstitch::cli)
