#pragma once

#include "core/file.hpp"
#include "core/table.hpp"

namespace hexstock::io {

/// One sheet of an XLSX or ODS file.
RawTable read_workbook(const File& file);

}  // namespace hexstock::io
