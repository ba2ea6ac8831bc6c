quarterstitch_module(document USES formats)
