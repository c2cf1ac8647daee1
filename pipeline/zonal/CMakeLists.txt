hexstock_library(PUBLIC core)
