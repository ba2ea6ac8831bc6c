quarterstitch_module(workbench LIGHT USES game)
