add_module(verify PUBLIC suite)
