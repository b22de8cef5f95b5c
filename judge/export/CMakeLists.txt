find_package(nlohmann_json REQUIRED)
pkg_check_modules(LIBARCHIVE REQUIRED IMPORTED_TARGET libarchive)
add_module(export
  PUBLIC classroom intake
  PRIVATE nlohmann_json::nlohmann_json PkgConfig::LIBARCHIVE report)

add_data(gradescope export/gradescope)
add_data(student-kit export/student-kit)

# Gradescope builds the judge from its source, so an installed judge has that as data.
foreach(folder judge reference scripts)
  add_data(../../${folder} source/${folder})
endforeach()
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/CMakeLists.txt"
  "${PROJECT_BINARY_DIR}/share/sudoku-judge/source/CMakeLists.txt" SYMBOLIC)
install(FILES "${PROJECT_SOURCE_DIR}/CMakeLists.txt" DESTINATION share/sudoku-judge/source)
