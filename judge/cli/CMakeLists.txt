find_package(CLI11 REQUIRED)

# These commands need SQLite and libarchive, whose loading would double the start-up
# time of all the others. So they are in a second program, to which the first hands over.
set(heavy_sources
  autograde.cpp board.cpp ci_reports.cpp export.cpp grade.cpp gradebook_file.cpp late_options.cpp
  main_full.cpp new.cpp report.cpp report_writer.cpp results_folder.cpp run_reports.cpp show.cpp
  verify.cpp)
file(GLOB light_sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
list(REMOVE_ITEM light_sources ${heavy_sources} main.cpp self_contained.cpp)

# Object files, not an archive: nothing refers to a command but its own registration.
add_library(cli OBJECT ${light_sources})
expose_headers(cli PUBLIC)
target_link_libraries(cli PUBLIC output PRIVATE CLI11::CLI11)
set_source_files_properties(command_line.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_DEFINITIONS VERSION="${PROJECT_VERSION}")

add_library(cli_full OBJECT ${heavy_sources})
target_link_libraries(cli_full PUBLIC cli autograder board export)
add_executable(sudoku-judge-full)
target_link_libraries(sudoku-judge-full PRIVATE cli cli_full)
set_target_properties(sudoku-judge-full PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/libexec/sudoku-judge")
install(TARGETS sudoku-judge-full DESTINATION libexec/sudoku-judge)

add_executable(sudoku-judge main.cpp)
target_link_libraries(sudoku-judge PRIVATE cli)
target_link_options(sudoku-judge PRIVATE -Wl,--as-needed)
add_dependencies(sudoku-judge sudoku-judge-full)
set_target_properties(sudoku-judge PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
install(TARGETS sudoku-judge DESTINATION bin)

foreach(target cli cli_full sudoku-judge sudoku-judge-full)
  set_build_options(${target})
  target_compile_options(${target} PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O1>)
endforeach()

include(../cmake/SelfContained.cmake)
