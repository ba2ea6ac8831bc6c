quarterstitch_module(review USES solver jobs)
