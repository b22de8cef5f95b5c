cmake_minimum_required(VERSION 3.22)
project(sudoku-judge VERSION 1.0.0 DESCRIPTION "Grading harness for solveSudoku" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(BUILD_TESTING "Build the tests and benchmarks" OFF)
option(SUDOKU_JUDGE_WERROR "Treat warnings as errors" OFF)
set(SUDOKU_JUDGE_SANITIZE "" CACHE STRING "Value for -fsanitize=, such as address,undefined")

include(GNUInstallDirs)
include(judge/cmake/Modules.cmake)

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
if(BUILD_TESTING)
  enable_testing()
  find_package(GTest REQUIRED)
  include(GoogleTest)
endif()

add_subdirectories(reference)
add_subdirectories(judge)
add_data(testcases testcases)
