quarterstitch_tests(ui quarterstitch::ui)
