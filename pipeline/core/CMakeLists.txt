hexstock_library(PUBLIC fmt::fmt PRIVATE TBB::tbb PkgConfig::utf8proc PkgConfig::xxhash)
