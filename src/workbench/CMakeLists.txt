quarterstitch_module(workbench LIGHT BY_FOLDER USES game)
