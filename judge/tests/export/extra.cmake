pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET libseccomp)
target_link_libraries(export_e2e PRIVATE PkgConfig::seccomp suite)
