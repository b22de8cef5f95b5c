add_module(feedback PUBLIC engine)
