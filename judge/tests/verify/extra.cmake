find_package(pugixml REQUIRED)
target_link_libraries(verify_e2e PRIVATE generator PkgConfig::seccomp pugixml::pugixml)
