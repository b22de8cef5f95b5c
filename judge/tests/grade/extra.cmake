find_package(SQLite3 REQUIRED)
target_link_libraries(grade_e2e PRIVATE output rig PkgConfig::LIBARCHIVE PkgConfig::seccomp SQLite::SQLite3)
