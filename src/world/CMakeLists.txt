quarterstitch_module(world USES physics)
quarterstitch_tune_for_ticks(world)
