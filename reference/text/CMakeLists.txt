add_module(text PUBLIC fmt::fmt)
