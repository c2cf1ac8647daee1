#include <fmt/core.h>

#include <array>
#include <cmath>

#include "publish/qgis/style.hpp"

namespace hexstock::publish::qgis {
namespace {

Style area(std::vector<SymbolLayer> layers, Scales scales, std::vector<Label> labels, std::vector<TipLine> tip) {
  return {"fill", {{"", "", std::move(layers), scales}}, std::move(labels), "", "\"name\"", std::move(tip)};
}

Style regions(const Facts& facts, Audience /*audience*/) {
  Style style = area(
      {facts.pen(kBorder.faded(0.11), 0.2, 0.5, 2.4), facts.pen(mix(kBorder, kInk, 0.4).faded(0.5), 0.03, 0.15, 0.4)},
      {},
      {{.text = "\"name\"",
        .scales = {.nearest = facts.scale_at(kNumbersFrom)},
        .points = 10,
        .face = Face::spaced_capitals,
        .colour = kBorder,
        .priority = 9}},
      {{"name", {}}, {"", {"hex_count"}, "Hexes: "}});
  style.fields = tick_field("locked");
  return style;
}

Style parents(const Facts& facts, Audience /*audience*/) {
  Style style = area({line(kInk.faded(0.25), 0.4)}, facts.from_width(1), {}, {{"terrain", {}}});
  style.title = "attribute('terrain')";
  return style;
}

Style modules(const Facts& facts, Audience /*audience*/) {
  return area({line(kPaper.faded(0.6), 0.6)}, facts.from_width(kSitesFrom), {},
              {{"name", {"species"}}, {"", {"population"}, "Population: "}, {"", {"text"}}});
}

Style landforms(const Facts& facts, Audience /*audience*/) {
  std::vector<Label> labels;
  // The larger a landform is, the sooner it is named.
  constexpr std::array kLeastHexes{1, 12, 50, 200, 800, 1'000'000'000};
  for (std::size_t i = 0; i + 1 < kLeastHexes.size(); ++i) {
    const std::string size =
        fmt::format(R"("hex_count" >= {} AND "hex_count" < {})", kLeastHexes[i], kLeastHexes[i + 1]);
    const double width = std::min(24 / std::sqrt(kLeastHexes[i]), kSitesFrom);
    labels.push_back({.text = "\"name\"",
                      .filter = size + " AND \"kind\" IN ('sea', 'lake')",
                      .scales = facts.from_width(width / 2),
                      .points = 11,
                      .face = Face::italic,
                      .colour = kWaterInk,
                      .has_halo = false,
                      .priority = 6});
    labels.push_back({.text = "\"name\"",
                      .filter = size + " AND \"kind\" NOT IN ('sea', 'lake')",
                      .scales = facts.from_width(std::max(width, kMarksFrom / 2)),
                      .points = 11,
                      .face = Face::italic,
                      .colour = {0x3D3A1E},
                      .priority = 6});
  }
  return area({{"SimpleFill", {{"style", "no"}, {"outline_style", "no"}}}}, {}, std::move(labels),
              {{"name", {"kind"}}});
}

Style rivers(const Facts& facts, Audience /*audience*/) {
  constexpr std::array kSizes{"Stream", "Small river", "River", "Large river", "Great river"};
  std::vector<Rule> rules;
  for (std::size_t i = 0; i < kSizes.size(); ++i) {
    const double scale = 1 + (0.6 * static_cast<double>(i));
    rules.push_back(
        {kSizes[i],
         fmt::format("clamp(1, coalesce(\"size\", 2), 5) = {}", i + 1),
         {facts.pen(kWaterInk.faded(0.7), (0.04 * scale) + 0.05, (0.13 * scale) + 0.15, (0.55 * scale) + 0.4),
          facts.pen(kRiver, 0.04 * scale, 0.13 * scale, 0.55 * scale, 1)}});
  }
  Label name{.text = "\"name\"",
             .scales = facts.from_width(kMarksFrom * 1.5),
             .face = Face::italic,
             .colour = kWaterInk,
             .placement = Placement::along_line,
             .priority = 4};
  return {"line", std::move(rules), {name}, "", "\"name\"", {{"name", {}}}};
}

Style roads(const Facts& facts, Audience /*audience*/) {
  const auto cased = [&](double share, double most) {
    return std::vector{facts.pen(kPaper.faded(0.45), 2 * share, most / 2, 2 * most),
                       facts.pen(kRoad, share, most / 4, most, 1)};
  };
  Label name{.text = "\"name\"",
             .filter = "coalesce(\"kind\", '') <> 'track'",
             .scales = facts.from_width(kNumbersFrom),
             .points = 8,
             .colour = kRoad,
             .placement = Placement::along_line,
             .priority = 2};
  return {
      "line",
      {{"Highway", "\"kind\" = 'highway'", cased(0.07, 0.8)},
       {"Road", "coalesce(\"kind\", '') NOT IN ('highway', 'track')", cased(0.04, 0.45), facts.from_width(kMarksFrom)},
       {"Track", "\"kind\" = 'track'", {line(kRoad, 0.25, "1;0.7")}, facts.from_width(kSitesFrom)}},
      {name},
      choice_field("kind", {"highway", "road", "track"}),
      "\"name\"",
      {{"name", {"kind"}}}};
}

Style crossings(const Facts& facts, Audience /*audience*/) {
  const Scales scales = facts.from_width(kNumbersFrom);
  Label name{.text = "\"name\"",
             .scales = facts.from_width(kTitlesFrom * 1.5),
             .points = 8,
             .colour = kWaterInk,
             .placement = Placement::around_point,
             .priority = 2};
  return {"marker",
          {{"Bridge", "\"kind\" = 'bridge'", {dot("square", kPaper, 1.8)}, scales},
           {"Ford", "ELSE", {dot("diamond", kLake, 2.2)}, scales}},
          {name},
          choice_field("kind", {"ford", "bridge"}),
          "\"name\"",
          {{"name", {"kind", "river"}}}};
}

/// Far away, a place is a dot. Close up the hexes draw its icon, and this layer adds the name.
void add_places(Style& style, const Facts& facts, Rule rule, double named_from, Label name) {
  const Scales near = facts.from_width(kSitesFrom);
  rule.scales.nearest = near.farthest;
  name.text = "\"name\"";
  name.filter = rule.filter;
  if (named_from < kSitesFrom) {
    name.scales = {facts.scale_at(named_from), near.farthest};
    name.placement = Placement::around_point;
    style.labels.push_back(name);
  }
  name.scales = facts.from_width(std::max(named_from, kSitesFrom));
  name.placement = Placement::over_point;
  name.metres_below = 0.2 * facts.hex_metres;
  style.labels.push_back(name);
  // QGIS neither labels nor identifies a feature that has no symbol.
  style.rules.push_back({"", rule.filter, {{"SimpleMarker", {{"color", "0,0,0,0"}, {"outline_style", "no"}}}}, near});
  style.rules.push_back(std::move(rule));
}

std::string known_to(Audience audience) {
  return audience == Audience::players ? "coalesce(\"slot\", '') <> 'hidden'" : "true";
}

Style settlements(const Facts& facts, Audience audience) {
  Style style{.symbol_type = "marker",
              .fields = prose_field("text") + prose_field("services"),
              .title = "\"name\"",
              .tip = {{"name", {"size", "population", "species"}}, {"", {"text"}}, {"", {"services"}, "Services: "}}};
  const std::string people = known_to(audience) + " AND coalesce(\"population\", 0)";
  const std::string is_town = fmt::format("{0} >= {1} AND {0} < {2}", people, kTownFrom, kCityFrom);
  add_places(style, facts, {"City", fmt::format("{} >= {}", people, kCityFrom), {dot("square", kPaper, 1.8)}}, 0.5,
             {.points = 10, .face = Face::bold, .priority = 8});
  add_places(style, facts, {"Town", is_town, {dot("circle", kPaper, 1.6)}, facts.from_width(kMarksFrom / 2)},
             kMarksFrom, {.points = 9.5, .face = Face::bold, .priority = 7});
  add_places(style, facts,
             {"Village",
              fmt::format("{} < {}", people, kTownFrom),
              {dot("circle", kInk, 0.7)},
              facts.from_width(kMarksFrom * 1.5)},
             kSitesFrom * 1.5, {.priority = 5});
  return style;
}

Style dungeons(const Facts& facts, Audience audience) {
  Style style{.symbol_type = "marker", .fields = prose_field("text"), .title = "\"name\"", .tip = {{"name", {"slot"}}}};
  const Colour colour = site_icon("dungeon").colour;
  add_places(style, facts,
             {"Dungeon", known_to(audience), {dot("triangle", colour, 2)}, facts.from_width(kMarksFrom / 2)},
             kSitesFrom * 1.5, {.points = 8.5, .face = Face::bold, .colour = colour, .priority = 7});
  return style;
}

using Maker = Style (*)(const Facts&, Audience);

const std::map<std::string, Maker> kMapLayers{
    {"regions", regions},     {"parents", parents},         {"modules", modules},
    {"landforms", landforms}, {"rivers", rivers},           {"roads", roads},
    {"crossings", crossings}, {"settlements", settlements}, {"dungeons", dungeons}};

const std::map<std::string, std::string> kTableTitles{
    {"entries", "\"entry\""},
    {"encounters", R"(lpad("roll_min", 3, ' ') || ' ' || "text")"},
    {"rumours", "\"text\""},
    {"dungeon_rooms", R"(concat(lpad("room", 3, ' '), ' ', "name"))"},
    {"dungeon_links", R"(concat(lpad("from_room", 3, ' '), ' to ', "to_room", ': ', "kind"))"}};

}  // namespace

std::vector<std::string> other_layers() {
  std::vector<std::string> names;
  names.reserve(kMapLayers.size() + kTableTitles.size());
  for (const auto& [name, maker] : kMapLayers) names.push_back(name);
  for (const auto& [name, title] : kTableTitles) names.push_back(name);
  return names;
}

Style style_of(const std::string& layer, const Facts& facts, Audience audience) {
  Style style = kMapLayers.contains(layer) ? kMapLayers.at(layer)(facts, audience)
                                           : Style{.fields = prose_field("text"), .title = kTableTitles.at(layer)};
  if (layer == "rumours") style.fields += tick_field("is_true");
  if (layer == "dungeon_links")
    style.fields += choice_field("kind", {"passage", "door", "locked", "secret", "stairs", "shaft"});
  style.fields += hidden_field("row_key");
  return style;
}

}  // namespace hexstock::publish::qgis
