if(NOT BUILD_TESTING)
  return()
endif()

add_subdirectory(support)

# Each folder with *_test.cpp files is one program of end-to-end tests.
file(GLOB tests CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */*_test.cpp)
list(TRANSFORM tests REPLACE "/.*" "" OUTPUT_VARIABLE folders)
list(REMOVE_DUPLICATES folders)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET libseccomp)
foreach(folder IN LISTS folders)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_tests(${folder}_e2e SOURCES ${sources} LINKS nlohmann_json::nlohmann_json)
  add_dependencies(${folder}_e2e sudoku-judge)
  include(${folder}/extra.cmake OPTIONAL)
endforeach()
