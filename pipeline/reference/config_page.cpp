#include <fmt/format.h>

#include "reference/reference.hpp"
#include "reference/writing.hpp"

namespace hexstock::reference {
namespace {

constexpr auto kConfigPreface =
    R"(A config is a YAML file with the sections below. A section's stage runs when the section is present, and `{}` means
its defaults. An unknown or repeated key is an error. Letter case, spaces, hyphens and underscores in a key do not
count. `a.b` below is the key `b` within `a`, and `a[].b` is the key `b` in each item of the list `a`.

| Type | Written as |
|---|---|
| length | `6 mi`, `10 km`, `500 m` or `1 parasang`, which is 3.5 mi |
| chance | `12%`, `0.12` or `1 in 6` |
| die | `d20`, from `d2` to `d10000` |
| boolean | `true` or `false`; also `yes`, `no`, `on` and `off` |
| name | Text that is looked up whatever its letter case: a biome (by name or code), a category, a column or a hex |
| file | A path relative to the config. `book.xlsx#Lairs` picks a sheet. See [tables](tables.md) |
| map file | A raster or vector file that GDAL reads. `maps.gpkg#borders` picks a layer |
| list | `[a, b]`, or one item alone. It replaces the whole default |
| keys | `{average: 12}`, or indented lines. Keys that are left out keep their defaults |
| map | `{Lair: 12%, Weird: 5%}`. It replaces the whole default |

`hexstock init` writes these keys as a JSON Schema, `world.schema.json`, and names it in the config's first line.
An editor that uses the YAML language server, such as VS Code with Red Hat's YAML extension, then completes keys and
marks mistakes. The schema knows keys only as they are spelt here, and `hexstock check` has the last word. After an
upgrade, renew it with `hexstock describe schema > world.schema.json`.
)";

std::string limits_of(const Outline& scalar) {
  const Rules& rules = scalar.rules;
  if (scalar.type == "die" || !rules.least) return "";
  if (scalar.type == "length") return *rules.least > 0 ? " above 0" : "";
  if (rules.most) return fmt::format(", {} to {}", *rules.least, *rules.most);
  return fmt::format(", {} or more", *rules.least);
}

std::string type_in_words(const Outline& outline) {
  if (outline.shape == Setting::Shape::group) return "keys";
  if (outline.shape == Setting::Shape::list) return "list: " + type_in_words(outline.members.front());
  if (outline.shape == Setting::Shape::map) return "map: " + type_in_words(outline.members.front());
  return outline.rules.choices.empty() ? outline.type + limits_of(outline) : codes(outline.rules.choices);
}

std::string default_in_words(const Outline& outline) {
  if (outline.rules.required) return "required";
  if (outline.preset.empty()) return "";
  return outline.is_file() ? fmt::format("[built in](../data/{})", outline.preset) : code(outline.preset);
}

std::string rows_of_key(const Outline& outline, const std::string& parent) {
  std::string path = parent + outline.key;
  std::string rows = table_row({code(path), type_in_words(outline), default_in_words(outline), outline.help});
  if (outline.shape == Setting::Shape::list) path += "[]";
  if (outline.shape == Setting::Shape::map) path += ".NAME";
  for (const Outline& member : outline.innermost().members) rows += rows_of_key(member, path + '.');
  return rows;
}

}  // namespace

std::string config_page(const Outline& config) {
  const std::string head = table_head({"Key", "Type", "Default", "Meaning"});
  std::string top = head;
  std::string contents = table_head({"Section", "Makes"});
  std::string sections;
  for (const Outline& member : config.members) {
    if (member.shape != Setting::Shape::group) {
      top += rows_of_key(member, "");
      continue;
    }
    const std::string help = member.help + (member.rules.required ? ". Every config needs it" : "");
    contents += table_row({link_to(member.key), help});
    sections += fmt::format("\n## {}\n\n{}.{}", member.key, help,
                            member.members.empty() ? " It has no keys: write `{}`.\n" : "\n\n" + head);
    for (const Outline& key : member.members) sections += rows_of_key(key, "");
  }
  return fmt::format("{}{}\n## Top level\n\n{}\n{}{}", page_head("Config"), kConfigPreface, top, contents, sections);
}

}  // namespace hexstock::reference
