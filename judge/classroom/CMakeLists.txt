add_module(classroom PUBLIC engine)
