hexstock_library(PUBLIC engine PRIVATE nlohmann_json::nlohmann_json)
