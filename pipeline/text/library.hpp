#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "text/node.hpp"
#include "text/prompts.hpp"

namespace hexstock::text {

enum class Format : std::uint8_t { hexstock, tracery, hex_describe };

struct TableLine {
  std::string source;
  double weight = 1;
  int line = 0;
  Node body;
};

struct PromptTable {
  std::string name;  ///< As it was written.
  Location where;
  std::vector<TableLine> lines;
  Format format = Format::hexstock;
  bool is_built_in = false;
  /// 0 in Hexstock's format. A file in another has a scope of its own, so that it keeps to its own tables.
  std::uint32_t scope = 0;
  Digest key = 0;  ///< Of the folded name.
  Race race;
};

/// A prompt from a spreadsheet's cell.
struct Passage {
  Node body;
  Location where;
};

struct Library {
  std::vector<PromptFile> files;
  std::vector<PromptTable> tables;
  /// By `combine(digest_of(name), scope)`.
  std::unordered_map<Digest, TableId> index;
  /// For each of Hex Describe's `global` values, the table that sets it.
  std::unordered_map<Digest, TableId> globals;

  /// kNoTable when there is none.
  [[nodiscard]] TableId find(std::string_view name, std::uint32_t scope = 0) const;
  /// Whether its name leads to it, and not to another file's table.
  [[nodiscard]] bool is_visible(TableId table) const;
  /// `Did you mean "beast"?`, or `otherwise` when no table's name is close.
  [[nodiscard]] std::string suggestion(std::string_view name, std::string_view otherwise) const;
};

/// Throws the faults of all the files at once.
Library build_library(std::vector<PromptFile> files);

}  // namespace hexstock::text
