quarterstitch_module(world USES physics)
