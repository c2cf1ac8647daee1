hexstock_library(PUBLIC publish_key)
