add_module(generator HOT PUBLIC solvers)
