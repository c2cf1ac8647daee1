hexstock_library(PUBLIC core PRIVATE config embedded io_tables PkgConfig::icu)
