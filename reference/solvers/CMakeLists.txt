add_module(solvers HOT PUBLIC grid ALONE fast_avx2.cpp TEST_LINKS generator)
