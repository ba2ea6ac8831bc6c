quarterstitch_module(ui USES render input)
