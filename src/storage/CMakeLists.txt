quarterstitch_module(storage LIGHT USES formats jobs)
