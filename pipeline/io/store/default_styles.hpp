#pragma once

#include <string>

#include "io/store/database.hpp"

namespace hexstock::io {

/// Stores a layer's style where QGIS looks for one. It never replaces a style that the user changed or saved, nor
/// takes over from their default.
void offer_style(const Database& database, const std::string& layer, const std::string& qml);

/// Removes the style that was offered, unless the user changed it.
void withdraw_style(const Database& database, const std::string& layer);

}  // namespace hexstock::io
