hexstock_tests(GDAL::GDAL SQLite3::SQLite3 nlohmann_json::nlohmann_json)
add_dependencies(end_to_end_tests hexstock)
set_source_files_properties(process.cpp PROPERTIES COMPILE_DEFINITIONS
  "HEXSTOCK_PROGRAM=\"${PROJECT_BINARY_DIR}/hexstock\";HEXSTOCK_SOURCE=\"${PROJECT_SOURCE_DIR}\"")
