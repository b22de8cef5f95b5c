add_module(pages PUBLIC classroom gradebook PRIVATE report)
add_data(templates pages)
