pkg_check_modules(LIBARCHIVE REQUIRED IMPORTED_TARGET libarchive)
add_module(intake PUBLIC system PRIVATE config languages PkgConfig::LIBARCHIVE)
