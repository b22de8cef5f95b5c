find_package(pugixml REQUIRED)
pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET libseccomp)
target_link_libraries(verify_e2e PRIVATE generator PkgConfig::seccomp pugixml::pugixml)
