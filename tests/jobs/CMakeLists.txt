quarterstitch_tests(jobs quarterstitch::jobs)
