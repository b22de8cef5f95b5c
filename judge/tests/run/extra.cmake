target_link_libraries(run_e2e PRIVATE grid PkgConfig::seccomp)
