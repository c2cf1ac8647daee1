hexstock_library(PUBLIC core PRIVATE GDAL::GDAL)
