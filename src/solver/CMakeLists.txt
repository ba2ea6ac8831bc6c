quarterstitch_module(solver USES world base)
