hexstock_library(PUBLIC engine PRIVATE GDAL::GDAL SQLite3::SQLite3)
