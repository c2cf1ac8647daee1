pkg_check_modules(icu REQUIRED IMPORTED_TARGET GLOBAL icu-uc)
find_library(CSV_LIBRARY csv REQUIRED)
hexstock_library(PUBLIC core PRIVATE embedded io_maps GDAL::GDAL PkgConfig::icu ${CSV_LIBRARY})
