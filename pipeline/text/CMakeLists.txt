hexstock_library(PUBLIC core world PRIVATE nlohmann_json::nlohmann_json PkgConfig::utf8proc)
