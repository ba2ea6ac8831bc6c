quarterstitch_module(document LIGHT USES storage)
