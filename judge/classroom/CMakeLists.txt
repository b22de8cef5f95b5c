find_package(SQLite3 REQUIRED)
add_module(classroom PUBLIC engine feedback intake PRIVATE SQLite::SQLite3)
