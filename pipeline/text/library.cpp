#include "text/library.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/names.hpp"
#include "text/formats.hpp"
#include "text/limits.hpp"
#include "text/survey.hpp"

namespace hexstock::text {
namespace {

Digest index_key(std::string_view name, std::uint32_t scope) { return combine(digest_of(name), scope); }

Format format_of(std::string_view text) {
  Format format = Format::hexstock;
  bool is_first = true;
  for (const auto& [line, number] : lines_of(text)) {
    if (line.starts_with(">>")) return Format::hexstock;
    if (is_first && line.starts_with('{')) return Format::tracery;
    if (line.starts_with(';')) format = Format::hex_describe;
    is_first = false;
  }
  return format;
}

std::vector<PromptTable> read_file(const PromptFile& file, std::uint32_t number, Faults& faults) {
  if (file.text.size() > kMostFileBytes) {
    faults.add({file.name},
               fmt::format("is over {} MB, the limit for a prompt file. Split it.", kMostFileBytes / 1'000'000));
    return {};
  }
  const Format format = format_of(file.text);
  const auto read = format == Format::hexstock  ? read_hexstock
                    : format == Format::tracery ? read_tracery
                                                : read_hex_describe;
  std::vector<PromptTable> tables = read(file, faults);
  for (PromptTable& table : tables) {
    table.format = format;
    table.is_built_in = file.is_built_in;
    table.scope = format == Format::hexstock ? 0 : number;
    table.key = digest_of(fold(table.name));
  }
  return tables;
}

/// Of two tables with one name the higher rank wins, and then the later.
int rank_of(const PromptTable& table) { return table.is_built_in ? 0 : table.format == Format::hexstock ? 2 : 1; }

void index_tables(Library& library) {
  for (TableId id = 0; id < library.tables.size(); ++id) {
    const PromptTable& table = library.tables[id];
    TableId& holder = library.index.try_emplace(combine(table.key, 0), id).first->second;
    if (rank_of(table) >= rank_of(library.tables[holder])) holder = id;
    if (table.scope == 0) continue;
    library.index.try_emplace(combine(table.key, table.scope), id);
    library.index[index_key(table.name, table.scope)] = id;  // Tracery tells "Name" from "name".
  }
}

void compile_table(Library& library, TableId id, Faults& faults) {
  PromptTable& table = library.tables[id];
  const auto compile = table.format == Format::hexstock  ? compile_hexstock
                       : table.format == Format::tracery ? compile_tracery
                                                         : compile_hex_describe;
  std::vector<Race::Runner> runners;
  runners.reserve(table.lines.size());
  Compiler compiler(library, table.where, table.scope);
  for (TableLine& line : table.lines) {
    if (faults.size() >= kMostFaults) return;
    compiler.start_line(line.line);
    faults.attempt([&] { line.body = compile(line.source, compiler); });
    runners.push_back({line.source, line.weight});
  }
  table.race = Race(runners);
  for (const Digest global : compiler.globals) library.globals.try_emplace(global, id);
}

}  // namespace

TableId Library::find(std::string_view name, std::uint32_t scope) const {
  // Most names are written just as they are indexed, which spares folding them.
  auto found = index.find(index_key(name, scope));
  if (found != index.end()) return found->second;
  const std::string folded = fold(name);
  found = index.find(index_key(folded, scope));
  if (found == index.end()) found = index.find(index_key(folded, 0));
  return found == index.end() ? kNoTable : found->second;
}

bool Library::is_visible(TableId table) const { return index.at(combine(tables[table].key, 0)) == table; }

std::string Library::suggestion(std::string_view name, std::string_view otherwise) const {
  std::set<std::string> names;
  for (const PromptTable& table : tables) names.insert(table.name);
  const std::string remedy = suggest(name, {names.begin(), names.end()});
  return remedy.starts_with("Did you mean") ? remedy : std::string(otherwise);
}

Library build_library(std::vector<PromptFile> files) {
  Library library{.files = std::move(files)};
  Faults faults;
  std::uint32_t number = 0;
  for (const PromptFile& file : library.files) {
    std::ranges::move(read_file(file, ++number, faults), std::back_inserter(library.tables));
  }
  index_tables(library);
  for (TableId id = 0; id < library.tables.size(); ++id) {
    if (library.tables[id].scope != 0 || library.is_visible(id)) compile_table(library, id, faults);
  }
  if (faults.size() >= kMostFaults) {
    faults.add({}, "There may be more faults in the prompt files. Mend these first.");
  } else {
    find_unknown_symbols(library, faults);
    find_endless_tables(library, faults);
  }
  faults.throw_if_any();
  return library;
}

}  // namespace hexstock::text
