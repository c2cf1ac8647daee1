#include "publish/bundles/foundry.hpp"

#include <fmt/core.h>

#include "core/names.hpp"
#include "publish/bundles/json.hpp"
#include "publish/key/wording.hpp"
#include "publish/look/markup.hpp"

namespace hexstock::publish {
namespace {

/// Foundry reads a result as HTML, and then acts on "[[...]]" and "@Type[...]". A word joiner disarms those unseen.
std::string inert_html(const std::string& text) {
  std::string html;
  for (const char c : escaped(text)) {
    html += c == '\n' ? "<br>" : std::string(1, c);
    if (c == '[' || c == '@') html += "&#8288;";
  }
  return html;
}

Json result(const std::string& text, std::vector<std::string> asides, std::int64_t least, std::int64_t most) {
  std::erase(asides, "");
  const std::string html = inert_html(text) + (asides.empty() ? "" : " <em>(" + join(asides, ", ") + ")</em>");
  // Version 13 renamed "text" to "description". Each version ignores the other's field.
  return {{"type", "text"},         {"text", html},
          {"description", html},    {"weight", std::max<std::int64_t>(most - least + 1, 1)},
          {"range", {least, most}}, {"drawn", false}};
}

std::string table(const std::string& name, std::int64_t die, const Json& results) {
  const Json json{{"name", name},        {"description", ""},   {"formula", fmt::format("1d{}", die)},
                  {"replacement", true}, {"displayRoll", true}, {"results", results}};
  return written(json, 2) + "\n";
}

}  // namespace

Bundle foundry_tables(const WorldKey& key) {
  const auto hex = [&](HexIndex h) { return h == kNoHex ? "" : "hex " + key.grid.label(h); };
  Bundle bundle;
  FileNames names;
  for (const Chapter& chapter : key.chapters) {
    const std::string file = names.take(chapter.name);
    Json encounters;
    for (const Encounter& encounter : chapter.encounters) {
      encounters.push_back(result(encounter.text, {hex(encounter.source)}, encounter.roll_min, encounter.roll_max));
    }
    if (!encounters.empty())
      bundle[file + " encounters.json"] = table(chapter.name + ": encounters", die_of(chapter), encounters);

    Json rumours;
    std::int64_t face = 0;
    for (const Rumour& rumour : chapter.rumours) {
      ++face;
      rumours.push_back(result(rumour.text, {truth_of(rumour), hex(rumour.target)}, face, face));
    }
    if (face > 0) bundle[file + " rumours.json"] = table(chapter.name + ": rumours", face, rumours);
  }
  return bundle;
}

}  // namespace hexstock::publish
