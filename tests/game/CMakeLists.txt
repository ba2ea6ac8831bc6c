quarterstitch_tests(game quarterstitch::workbench)
# What the screens say is private to the module, and is tested directly.
target_include_directories(game_tests PRIVATE ${PROJECT_SOURCE_DIR}/src/game)
