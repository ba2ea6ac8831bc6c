find_package(Threads REQUIRED)
quarterstitch_module(jobs USES platform PUBLIC Threads::Threads)
