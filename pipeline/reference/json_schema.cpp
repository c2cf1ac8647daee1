#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <nlohmann/json.hpp>

#include "reference/reference.hpp"

namespace hexstock::reference {
namespace {

// A keyword binds only the JSON type that it is about, so one object can take a number, a string or a list.
using Json = nlohmann::ordered_json;

constexpr auto kUnsigned = R"(\+?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?)";

/// JSON Schema's patterns have no flag for letter case.
std::string in_any_case(std::string_view words) {
  std::string pattern;
  for (const unsigned char c : words) {
    if (std::islower(c) != 0) {
      pattern += {'[', static_cast<char>(std::toupper(c)), static_cast<char>(c), ']'};
    } else {
      pattern += c == '_' ? std::string("[ _]?") : std::string(1, static_cast<char>(c));
    }
  }
  return pattern;
}

std::string whole_text(const std::string& pattern) { return "^ *(" + pattern + ") *$"; }

Json number_schema(const Json& types, const Rules& rules) {
  const auto plain = [](double limit) {
    const auto whole = static_cast<std::int64_t>(limit);
    return static_cast<double>(whole) == limit ? Json(whole) : Json(limit);
  };
  Json schema{{"type", types}};
  if (rules.least) schema["minimum"] = plain(*rules.least);
  if (rules.most) schema["maximum"] = plain(*rules.most);
  return schema;
}

Json or_text(Json schema, const std::string& pattern, const Json& examples) {
  schema["type"].push_back("string");
  schema["pattern"] = whole_text(pattern);
  schema["examples"] = examples;
  return schema;
}

Json scalar_schema(const Outline& scalar) {
  const std::string& type = scalar.type;
  if (type == "integer" || type == "number") return number_schema({type}, scalar.rules);
  if (type == "boolean") {
    return or_text(number_schema({"boolean", "integer"}, between(0, 1)), in_any_case("true|false|yes|no|on|off"),
                   {true, false});
  }
  if (type == "chance") {
    return or_text(number_schema({"number"}, between(0, 1)), fmt::format("{0} *%|{0}[ -]*[Ii][Nn][ -]*{0}", kUnsigned),
                   {"12%", "1 in 6"});
  }
  if (type == "die") return or_text(number_schema({"integer"}, scalar.rules), "1?[Dd][0-9]+|[Dd]%", {"d6", "d20"});
  if (type == "length") {
    const std::string unit = in_any_case("mi|miles?|k?m|(kilo)?met(re|er)s?|parasangs?");
    return or_text({}, fmt::format("{} *({})", kUnsigned, unit), {"6 mi", "10 km"});
  }
  if (type == "choice") {
    // Editors complete from the first, and the second lets other spellings pass.
    const std::string spellings = whole_text(in_any_case(join(scalar.rules.choices, "|")));
    return {{"type", {"string"}}, {"anyOf", {{{"enum", scalar.rules.choices}}, {{"pattern", spellings}}}}};
  }
  // YAML takes a biome's code, or a hex's id, for a number.
  return {{"type", scalar.is_file() ? Json{"string"} : Json{"string", "number", "boolean"}}};
}

void allow(Json& schema, const char* type) {
  Json& types = schema["type"];
  if (std::ranges::count(types.get_ref<Json::array_t&>(), Json(type)) == 0) types.push_back(type);
}

Json schema_of(const Outline& outline);

Json group_schema(const Outline& group) {
  Json schema{{"type", {"object"}}, {"additionalProperties", false}, {"properties", Json::object()}};
  for (const Outline& member : group.members) {
    Json property{{"description", member.help}};
    property.update(schema_of(member));
    schema["properties"][member.key] = std::move(property);
    if (member.rules.required) schema["required"].push_back(member.key);
  }
  if (!schema.contains("required")) allow(schema, "null");
  return schema;
}

/// One item alone counts as a list of it.
Json list_schema(const Outline& item) {
  Json schema = schema_of(item);
  schema["items"] = schema_of(item);
  allow(schema, "array");
  allow(schema, "null");
  return schema;
}

Json schema_of(const Outline& outline) {
  if (outline.shape == Setting::Shape::group) return group_schema(outline);
  if (outline.shape == Setting::Shape::list) return list_schema(outline.members.front());
  if (outline.shape == Setting::Shape::map) {
    return {{"type", {"object", "null"}}, {"additionalProperties", schema_of(outline.members.front())}};
  }
  Json schema = scalar_schema(outline);
  if (outline.may_be_unset) allow(schema, "null");
  if (!outline.preset.empty() && !outline.is_file()) {
    schema["default"] = Json::accept(outline.preset) ? Json::parse(outline.preset) : Json(outline.preset);
  }
  return schema;
}

}  // namespace

std::string json_schema(const Outline& config) {
  Json schema{{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", "Hexstock config"}};
  schema.update(schema_of(config));
  return schema.dump(2) + '\n';
}

}  // namespace hexstock::reference
