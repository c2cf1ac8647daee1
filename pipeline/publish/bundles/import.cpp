#include <fmt/core.h>

#include <filesystem>
#include <map>
#include <set>

#include "core/error.hpp"
#include "publish/bundles/markdown.hpp"
#include "publish/key/rows.hpp"

namespace hexstock::publish {
namespace {

const std::map<std::string, std::set<std::string>> kEditable{
    {kHexesLayer, {"hexfill_text", "hexfill_hidden_text", "notes"}},
    {"settlements", {"text"}},
    {"dungeon_rooms", {"text"}}};

/// What the world now has in the cells that edited entries name.
std::map<Address, std::string> read_cells(const StoredWorld& world, const std::set<Address>& wanted) {
  const bool is_adopted = world.value(key::grid).value_or(Grid()).is_adopted();
  std::map<Address, std::string> cells;
  for (const auto& editable : kEditable) {
    const std::string& layer = editable.first;
    if (std::ranges::find(wanted, layer, &Address::layer) == wanted.end()) continue;
    for_each_record(world, layer, [&](const Record& record) {
      const std::string row_key = layer == kHexesLayer ? record.text(is_adopted ? "id" : "label") : record.row().key;
      for (const std::string& column : editable.second) {
        if (const Address address{layer, column, row_key}; wanted.contains(address))
          cells[address] = record.text(column);
      }
    });
  }
  return cells;
}

std::string described(const Address& address) {
  if (address.layer == kHexesLayer) return fmt::format("The {} of hex {}", address.column, address.row_key);
  return fmt::format("The {} of {} in {}", address.column, in_quotes(address.row_key), address.layer);
}

/// Gives the marker on the entry's line the digest of its new text.
void renew_marker(std::string& text, const std::vector<std::size_t>& line_starts, const KeyEntry& entry) {
  const std::size_t end = text.find("-->", line_starts[entry.line - 1]);
  text.replace(text.rfind(entry.exported_digest, end), entry.exported_digest.size(), short_digest(entry.text));
}

/// A folder stands for the Markdown files in it.
std::set<std::string> files_among(const std::vector<std::string>& paths) {
  std::set<std::string> files;
  for (const std::string& path : paths) {
    const std::size_t before = files.size();
    std::error_code is_no_folder;
    for (const auto& entry : std::filesystem::directory_iterator(path, is_no_folder)) {
      if (entry.path().extension() == ".md") files.insert(entry.path());
    }
    if (files.size() == before) files.insert(path);
  }
  return files;
}

class Importer {
 public:
  Importer(std::map<Address, std::string> cells, bool force) : cells_(std::move(cells)), force_(force) {}

  void add(const KeyFile& file, const ParsedKey& key) {
    if (key.exported_frame_digest != short_digest(key.frame)) {
      warn({file.name},
           "has changes outside its entries, which are not imported. An entry runs from its marker to the next "
           "heading.");
    }
    std::vector<std::size_t> line_starts{0};
    for (std::size_t i = 0; i < file.text.size(); ++i) {
      if (file.text[i] == '\n') line_starts.push_back(i + 1);
    }
    std::string renewed = file.text;
    for (const KeyEntry& entry : key.entries) {
      if (entry.is_edited() && settle({file.name, entry.line}, entry)) renew_marker(renewed, line_starts, entry);
    }
    if (renewed != file.text) import_.renewed.push_back({file.name, std::move(renewed)});
  }

  Import take() { return std::move(import_); }

 private:
  void warn(const Location& where, const std::string& message) {
    import_.warnings.emplace_back(Error(where, message).what());
  }

  /// Returns whether the world will hold the entry's text.
  bool settle(const Location& where, const KeyEntry& entry) {
    const auto cell = cells_.find(entry.address);
    if (cell == cells_.end()) {
      warn(where, described(entry.address) + " is not in the world, so it is not imported.");
      return false;
    }
    const std::string in_world = short_digest(cell->second);
    if (in_world == short_digest(entry.text)) return true;
    if (taken_.contains(entry.address)) {
      warn(where, described(entry.address) + " is edited twice. Only the first is imported.");
      return false;
    }
    if (in_world != entry.exported_digest && !force_) {
      warn(where, fmt::format("{} changed on both sides, so it is not imported. The world has {}. Pass --force to take "
                              "the file's text.",
                              described(entry.address), in_quotes(cell->second)));
      return false;
    }
    import_.edits.push_back({entry.address, entry.text});
    taken_.insert(entry.address);
    cell->second = entry.text;
    return true;
  }

  std::map<Address, std::string> cells_;
  std::set<Address> taken_;
  bool force_;
  Import import_;
};

}  // namespace

std::vector<KeyFile> read_key_files(const std::vector<std::string>& paths) {
  Faults faults;
  std::vector<KeyFile> files;
  for (const std::string& path : files_among(paths)) {
    faults.attempt([&] {
      std::optional<std::string> text = read_file(path);
      if (!text) throw Error({path}, "does not exist. Name a file that \"hexstock export --format markdown\" wrote.");
      files.push_back({path, std::move(*text)});
    });
  }
  faults.throw_if_any();
  return files;
}

Import plan_import(const StoredWorld& world, const std::vector<KeyFile>& files, bool force) {
  Faults faults;
  std::vector<ParsedKey> keys;
  std::set<Address> edited;
  for (const KeyFile& file : files) {
    const ParsedKey& key = keys.emplace_back(parse_key(file.text));
    if (const std::string_view valid(file.text.data(), valid_length(file.text)); valid.size() < file.text.size()) {
      faults.add({file.name, static_cast<int>(std::ranges::count(valid, '\n')) + 1},
                 "is not UTF-8. Save the file as UTF-8.");
    } else if (key.entries.empty() && key.exported_frame_digest.empty()) {
      faults.add({file.name},
                 "has no markers. Import a file that \"hexstock export --format markdown\" wrote without --players.");
    }
    for (const KeyEntry& entry : key.entries) {
      if (entry.is_edited()) edited.insert(entry.address);
    }
  }
  faults.throw_if_any();
  Importer importer(read_cells(world, edited), force);
  for (std::size_t f = 0; f < files.size(); ++f) importer.add(files[f], keys[f]);
  return importer.take();
}

}  // namespace hexstock::publish
