hexstock_library(PUBLIC publish_look)
