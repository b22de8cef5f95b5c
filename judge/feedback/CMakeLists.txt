add_module(feedback PUBLIC engine PRIVATE solvers)
