hexstock_library(PUBLIC stocking text)
