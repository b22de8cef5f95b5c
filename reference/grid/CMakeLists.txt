add_module(grid HOT PUBLIC text)
