find_package(pugixml REQUIRED)
target_link_libraries(verify_e2e PRIVATE generator pugixml::pugixml)
