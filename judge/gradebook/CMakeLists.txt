find_library(CSV_LIBRARY csv REQUIRED)
add_module(gradebook PUBLIC system PRIVATE intake ${CSV_LIBRARY})
