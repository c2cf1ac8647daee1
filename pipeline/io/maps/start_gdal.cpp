#include "io/maps/start_gdal.hpp"

#include <cpl_http.h>
#include <cpl_vsi_virtual.h>
#include <gdal_priv.h>
#include <ogr_srs_api.h>

#include <algorithm>
#include <array>
#include <list>
#include <mutex>
#include <string>
#include <string_view>

namespace hexstock::io {
namespace {

/// These talk to servers or start programs by their own means.
void drop_remote_drivers() {
  std::string present;
  for (const char* name : {"WMS", "WMTS", "WCS", "HTTP", "PostGISRaster", "PostgreSQL", "MySQL", "MSSQLSpatial", "ODBC",
                           "OGR_OGDI", "OCI", "GeoRaster", "HANA", "MongoDBv3", "TileDB", "ADBC", "GPSBabel"}) {
    if (GDALGetDriverByName(name) != nullptr) present.append(name).append(",");
  }
  CPLSetConfigOption("GDAL_SKIP", present.c_str());
  GetGDALDriverManager()->AutoSkipDrivers();
}

CPLHTTPResult* refuse_to_fetch(const char*, CSLConstList, GDALProgressFunc, void*, CPLHTTPFetchWriteFunc, void*,
                               void*) {
  auto* result = static_cast<CPLHTTPResult*>(CPLCalloc(1, sizeof(CPLHTTPResult)));
  result->nStatus = 1;
  result->pszErrBuf = CPLStrdup("Hexstock does not use the network");
  return result;
}

/// Puts an empty file system in the place of /vsicurl/ and each of its kind.
void drop_remote_file_systems() {
  constexpr std::array<std::string_view, 6> kLocal{"/vsimem/", "/vsizip/",     "/vsigzip/",
                                                   "/vsitar/", "/vsisubfile/", "/vsisparse/"};
  // GDAL keeps a pointer to each prefix until the process ends, and forgets the handler that it had there.
  static auto& displaced = *new std::list<std::pair<std::string, VSIFilesystemHandler*>>;
  CPLStringList prefixes(VSIGetFileSystemsPrefixes());
  prefixes.AddString("/vsicurl?");
  VSIFilesystemPluginCallbacksStruct* empty = VSIAllocFilesystemPluginCallbacksStruct();
  empty->open = [](void*, const char*, const char*) -> void* { return nullptr; };
  empty->stat = [](void*, const char*, VSIStatBufL*, int) { return -1; };
  for (int i = 0; i < prefixes.size(); ++i) {
    if (std::ranges::find(kLocal, prefixes[i]) != kLocal.end()) continue;
    displaced.emplace_back(prefixes[i], VSIFileManager::GetHandler(prefixes[i]));
    VSIInstallPluginHandler(displaced.back().first.c_str(), empty);
  }
  VSIFreeFilesystemPluginCallbacksStruct(empty);
}

}  // namespace

void start_gdal() {
  static std::once_flag started;
  std::call_once(started, [] {
    GDALAllRegister();
    drop_remote_drivers();
    drop_remote_file_systems();
    CPLHTTPSetFetchCallback(refuse_to_fetch, nullptr);
    OSRSetPROJEnableNetwork(FALSE);
  });
}

}  // namespace hexstock::io
