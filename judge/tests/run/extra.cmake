pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET libseccomp)
target_link_libraries(run_e2e PRIVATE grid PkgConfig::seccomp)
