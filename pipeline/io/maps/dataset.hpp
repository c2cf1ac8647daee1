#pragma once

#include <gdal_priv.h>

#include <string>

#include "core/file.hpp"

namespace hexstock::io {

/// While one lives, GDAL's messages on this thread are kept for `gdal_says` instead of being printed.
struct QuietGdal : CPLErrorHandlerPusher {
  QuietGdal() : CPLErrorHandlerPusher(CPLQuietErrorHandler) { CPLErrorReset(); }
};

/// GDAL's last error in brackets after a space, or nothing.
std::string gdal_says();

/// Opens a file for reading as GDAL_OF_RASTER or GDAL_OF_VECTOR. Throws Error.
GDALDatasetUniquePtr open_map(const MapFile& file, unsigned kind);

/// For a file that opened, but could not be read to its end.
[[noreturn]] void throw_damaged(const MapFile& file);

}  // namespace hexstock::io
