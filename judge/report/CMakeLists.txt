find_package(nlohmann_json REQUIRED)

add_module(report
  PUBLIC
    engine
    solvers
  PRIVATE
    nlohmann_json::nlohmann_json
)
