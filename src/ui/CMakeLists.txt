quarterstitch_module(ui LIGHT USES render input)
