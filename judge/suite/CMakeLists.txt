add_module(suite PUBLIC generator grid system PRIVATE config solvers)
