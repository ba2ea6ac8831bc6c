quarterstitch_module(document LIGHT USES formats)
