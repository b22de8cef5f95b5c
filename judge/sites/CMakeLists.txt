find_library(CSV_LIBRARY csv REQUIRED)
find_package(nlohmann_json REQUIRED)
# Abseil's times, as it is the one library for time zones that Debian also builds statically. It is
# linked so in every build, since loading its parts would slow the start of each command.
foreach(part time time_zone civil_time strings int128 base raw_logging_internal)
  find_library(STATIC_absl_${part} libabsl_${part}.a REQUIRED)
  list(APPEND absl_time "${STATIC_absl_${part}}")
endforeach()
add_module(sites PUBLIC submission PRIVATE ${CSV_LIBRARY} ${absl_time} nlohmann_json::nlohmann_json
  TEST_LINKS output PkgConfig::LIBARCHIVE)
add_subdirectory(gradescope/autograder)
