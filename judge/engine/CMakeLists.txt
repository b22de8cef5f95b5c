add_module(engine PUBLIC checker languages suite)
