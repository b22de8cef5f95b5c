find_package(CLI11 REQUIRED)

# Object files, not an archive: nothing refers to a command but its own registration.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(sudoku-judge ${sources})
set_build_options(sudoku-judge)
expose_headers(sudoku-judge PRIVATE)
target_compile_options(sudoku-judge PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O1>)
set_source_files_properties(command_line.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_OPTIONS -O0
  COMPILE_DEFINITIONS VERSION="${PROJECT_VERSION}")
target_link_libraries(sudoku-judge PRIVATE
  CLI11::CLI11
  board
  engine
  export
  feedback
  grid
  pages
  report
  system
  verify
)
set_target_properties(sudoku-judge PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
install(TARGETS sudoku-judge DESTINATION bin)
