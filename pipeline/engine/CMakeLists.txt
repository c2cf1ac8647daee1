hexstock_library(PUBLIC core)
target_compile_definitions(engine PRIVATE HEXSTOCK_VERSION="${PROJECT_VERSION}")
