find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)

add_module(report PUBLIC feedback verify PRIVATE nlohmann_json::nlohmann_json pugixml::pugixml)
