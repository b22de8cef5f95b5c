find_library(CSV_LIBRARY csv REQUIRED)
find_package(nlohmann_json REQUIRED)
add_module(sites PUBLIC submission PRIVATE ${CSV_LIBRARY} nlohmann_json::nlohmann_json
  TEST_LINKS output PkgConfig::LIBARCHIVE)
add_subdirectory(gradescope/autograder)
