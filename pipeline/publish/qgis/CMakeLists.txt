hexstock_library(PUBLIC core PRIVATE publish_look)
