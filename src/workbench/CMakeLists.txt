quarterstitch_module(workbench USES game solver storage)
quarterstitch_share_precompiled(workbench game)
