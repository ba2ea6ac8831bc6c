quarterstitch_module(workbench USES game solver)
