hexstock_library(PUBLIC world text)
