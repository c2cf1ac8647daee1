hexstock_library(PUBLIC engine PRIVATE GDAL::GDAL SQLite::SQLite3)
