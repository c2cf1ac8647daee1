#pragma once

#include <compare>
#include <string>
#include <string_view>
#include <vector>

#include "core/digest.hpp"

namespace hexstock::publish {

// An entry is the text of one cell. It follows a marker, `<!-- hexfill_text 012-034 9f2c1a7b -->`, and runs to the next
// marker or heading. The marker holds a digest of the text as it was exported, which tells who has changed it since.

/// Markdown that shows as this very text.
std::string as_markdown(std::string_view text);

/// A cell of the world.
struct Address {
  std::string layer;
  std::string column;
  std::string row_key;

  friend auto operator<=>(const Address&, const Address&) = default;
};

/// Ignores the spaces around lines, which editors change unasked.
std::string short_digest(std::string_view text);
std::string marker(const Address& address, std::string_view text);

struct KeyEntry {
  Address address;
  std::string exported_digest;
  std::string text;
  int line = 0;  ///< Of the marker.

  [[nodiscard]] bool is_edited() const { return short_digest(text) != exported_digest; }
};

struct ParsedKey {
  std::vector<KeyEntry> entries;
  std::string frame;                  ///< All that lies outside the entries.
  std::string exported_frame_digest;  ///< Empty when the file has no seal.
};

ParsedKey parse_key(std::string_view text);

/// Adds a last line from which an import can tell that something outside the entries has changed.
std::string sealed(const std::string& text);

/// Stays the same when edited entries are imported, and changes with any edit that the world does not have.
Digest unimported_fingerprint(std::string_view text);

}  // namespace hexstock::publish
