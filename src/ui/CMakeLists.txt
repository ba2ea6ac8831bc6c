quarterstitch_module(ui USES render input)
quarterstitch_share_precompiled(ui render)
