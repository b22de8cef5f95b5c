find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS filesystem)
add_module(sandbox PUBLIC system PRIVATE Boost::filesystem ALONE spawn.cpp)
add_subdirectory(launcher)
add_dependencies(sandbox launcher)
