file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(hexstock ${sources})
set_target_properties(hexstock PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(hexstock PRIVATE HEXSTOCK_VERSION="${PROJECT_VERSION}")
# CLI11 is slow to compile, and only this file needs it.
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(hexstock PRIVATE all_libraries stages CLI11::CLI11 nlohmann_json::nlohmann_json)
