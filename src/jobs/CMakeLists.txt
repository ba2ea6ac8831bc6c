find_package(Threads REQUIRED)
quarterstitch_module(jobs LIGHT USES platform PUBLIC Threads::Threads)
