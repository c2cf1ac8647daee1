hexstock_library(PUBLIC core world $<TARGET_NAME_IF_EXISTS:text>)
