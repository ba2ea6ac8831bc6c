quarterstitch_tests(workbench quarterstitch::workbench)
