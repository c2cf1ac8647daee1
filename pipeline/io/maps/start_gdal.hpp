#pragma once

namespace hexstock::io {

/// Registers GDAL's drivers, once, and takes away its means of reaching a network, so that no file which a user was
/// sent can make the program call out.
void start_gdal();

}  // namespace hexstock::io
