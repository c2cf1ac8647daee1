#include "io/tables/workbook.hpp"

#include <cpl_conv.h>
#include <cpl_string.h>
#include <cpl_vsi.h>
#include <fmt/core.h>
#include <gdal.h>
#include <ogr_api.h>

#include <algorithm>
#include <array>
#include <memory>

#include "core/names.hpp"
#include "io/maps/start_gdal.hpp"
#include "io/tables/builder.hpp"
#include "io/tables/uncalculated.hpp"

namespace hexstock::io {
namespace {

constexpr std::size_t kMostUnpackedMegabytes = 256;

using Dataset = std::unique_ptr<void, decltype(&GDALClose)>;
using Feature = std::unique_ptr<std::remove_pointer_t<OGRFeatureH>, decltype(&OGR_F_Destroy)>;

/// GDAL holds a whole sheet in memory, so the limit has to be applied before it opens one.
void check_unpacked_size(const File& file) {
  const std::string archive = "/vsizip/{" + file.path + "}/";
  const CPLStringList members(VSIReadDirRecursive(archive.c_str()));
  std::size_t bytes = 0;
  for (int i = 0; i < members.size(); ++i) {
    VSIStatBufL status{};
    if (VSIStatL((archive + members[i]).c_str(), &status) == 0) bytes += status.st_size;
    if (bytes > kMostUnpackedMegabytes << 20U) {
      throw Error({file.name}, fmt::format("the workbook unpacks to more than {} MB, which is the limit. "
                                           "Save the sheet on its own.",
                                           kMostUnpackedMegabytes));
    }
  }
}

std::vector<std::string> sheet_names(const Dataset& book) {
  std::vector<std::string> names(GDALDatasetGetLayerCount(book.get()));
  for (int i = 0; i < std::ssize(names); ++i) names[i] = OGR_L_GetName(GDALDatasetGetLayer(book.get(), i));
  return names;
}

RawTable read_sheet(OGRLayerH sheet, const std::string& name, const std::set<std::pair<int, int>>& uncalculated) {
  TableBuilder builder(name);
  while (const Feature row{OGR_L_GetNextFeature(sheet), OGR_F_Destroy}) {
    const auto line = static_cast<int>(OGR_F_GetFID(row.get()));
    const int width = OGR_F_GetFieldCount(row.get());
    for (int c = 0; c < width; ++c) {
      builder.add_cell(uncalculated.contains({line, c}) ? "#CALC!" : OGR_F_GetFieldAsString(row.get(), c), line);
    }
    builder.end_row(line);
  }
  return builder.take();
}

}  // namespace

RawTable read_workbook(const File& file) {
  start_gdal();
  const CPLErrorHandlerPusher quiet(CPLQuietErrorHandler);
  const std::array as_a_plain_grid = {
      CPLConfigOptionSetter("OGR_XLSX_HEADERS", "DISABLE", false),
      CPLConfigOptionSetter("OGR_XLSX_FIELD_TYPES", "STRING", false),
      CPLConfigOptionSetter("OGR_ODS_HEADERS", "DISABLE", false),
      CPLConfigOptionSetter("OGR_ODS_FIELD_TYPES", "STRING", false),
  };
  check_unpacked_size(file);

  CPLErrorReset();
  constexpr std::array<const char*, 3> kDrivers = {"XLSX", "ODS", nullptr};
  const Dataset book(GDALOpenEx(file.path.c_str(), GDAL_OF_VECTOR, kDrivers.data(), nullptr, nullptr), GDALClose);
  const std::vector<std::string> sheets = book ? sheet_names(book) : std::vector<std::string>{};
  if (sheets.empty()) {
    throw Error({file.name},
                "this is not a workbook with a sheet that can be read. Save it again as XLSX, ODS or CSV, "
                "without a password.");
  }
  const auto chosen = std::ranges::find_if(
      sheets, [&](const std::string& sheet) { return file.part.empty() || same_name(sheet, file.part); });
  if (chosen == sheets.end()) {
    throw Error(file.where, fmt::format("{} has no sheet {}. {}", in_quotes(file.name), in_quotes(file.part),
                                        suggest(file.part, sheets)));
  }
  const auto number = static_cast<int>(chosen - sheets.begin());
  const auto uncalculated = uncalculated_cells(file.path, number);
  RawTable table = read_sheet(GDALDatasetGetLayer(book.get(), number), file.name, uncalculated);
  if (CPLGetLastErrorType() >= CE_Failure) {
    throw Error({file.name}, fmt::format("the sheet {} cannot be read to its end ({}). Save it again, or as CSV.",
                                         in_quotes(*chosen), CPLGetLastErrorMsg()));
  }
  table.is_workbook = true;
  table.sheets = sheets;
  return table;
}

}  // namespace hexstock::io
