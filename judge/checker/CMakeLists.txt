add_module(checker PUBLIC grid)
