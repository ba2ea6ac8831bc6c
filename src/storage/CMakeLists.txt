quarterstitch_module(storage USES formats jobs)
