quarterstitch_module(generator USES review)
