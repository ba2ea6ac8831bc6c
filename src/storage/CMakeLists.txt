find_package(Threads REQUIRED)
quarterstitch_module(storage USES formats PRIVATE Threads::Threads)
