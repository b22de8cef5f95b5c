add_module(suite PUBLIC generator system PRIVATE config)
