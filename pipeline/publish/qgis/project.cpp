#include <fmt/core.h>

#include <algorithm>

#include "publish/qgis/qgis.hpp"
#include "publish/qgis/style.hpp"

namespace hexstock::publish {
namespace qgis {
namespace {

struct ProjectLayer {
  std::string group;
  std::string name;
  std::string title;
  std::string geometry = "No geometry";
  bool is_for_players = true;

  /// QGIS replaces an id of ten characters or fewer.
  [[nodiscard]] std::string id() const { return "hexstock_layer_" + name; }
  /// Sites are the hexes again, so that their icons lie above rivers and roads.
  [[nodiscard]] std::string table() const { return name == "sites" ? kHexesLayer : name; }
};

/// From the top of the map down.
const std::vector<ProjectLayer> kLayers{
    {"Places", "settlements", "Settlements", "Point"},
    {"Places", "dungeons", "Dungeons", "Point"},
    {"Places", "sites", "Sites", "Polygon"},
    {"Ways", "crossings", "Fords and bridges", "Point"},
    {"Ways", "roads", "Roads", "Line"},
    {"Ways", "rivers", "Rivers", "Line"},
    {"Land", "regions", "Regions", "Polygon"},
    {"Land", "modules", "Modules", "Polygon", false},
    {"Land", "parents", "Parent hexes", "Polygon"},
    {"Land", "landforms", "Landforms", "Polygon"},
    {"Land", "hexes", "Hexes", "Polygon"},
    {"Tables", "encounters", "Encounters", "No geometry", false},
    {"Tables", "rumours", "Rumours", "No geometry", false},
    {"Tables", "dungeon_rooms", "Dungeon rooms", "No geometry", false},
    {"Tables", "dungeon_links", "Dungeon links", "No geometry", false},
    {"Tables", "entries", "Entries", "No geometry", false},
};

const ProjectLayer& layer_named(const std::string& name) {
  return *std::ranges::find(kLayers, name, &ProjectLayer::name);
}

std::string relations(const StoredWorld& world) {
  const auto relation = [&](const std::string& parent, const std::string& child, const Attributes& columns) {
    if (!world.has_layer(parent) || !world.has_layer(child)) return std::string();
    std::string pairs;
    for (const auto& [in_parent, in_child] : columns) {
      pairs += tag("fieldRef", {{"referencedField", std::string(in_parent)}, {"referencingField", in_child}});
    }
    return tag("relation",
               {{"id", parent + "_" + child},
                {"name", layer_named(child).title},
                {"strength", "Association"},
                {"referencedLayer", layer_named(parent).id()},
                {"referencingLayer", layer_named(child).id()}},
               pairs);
  };
  const Attributes region{{"name", "region"}};
  const Attributes dungeon{{"hex_id", "hex_id"}, {"slot", "slot"}};
  return tag("relations", {},
             relation("regions", "encounters", region) + relation("regions", "rumours", region) +
                 relation("dungeons", "dungeon_rooms", dungeon) + relation("dungeons", "dungeon_links", dungeon));
}

std::string spatial_reference(const Crs& crs) {
  const std::string code = crs.epsg == 0 ? "" : tag("authid", {}, fmt::format("EPSG:{}", crs.epsg));
  return tag("spatialrefsys", {}, tag("wkt", {}, escaped(crs.wkt)) + code);
}

std::string canvas(const Facts& facts) {
  const Box box = facts.lattice.bounds();
  const auto side = [](const char* name, double value) { return tag(name, {}, fmt::format("{}", value)); };
  return tag("mapcanvas", {{"name", "theMapCanvas"}},
             tag("extent", {},
                 side("xmin", box.xmin) + side("ymin", box.ymin) + side("xmax", box.xmax) + side("ymax", box.ymax)) +
                 tag("destinationsrs", {}, spatial_reference(facts.crs)));
}

Style style_in_project(const ProjectLayer& layer, const StoredWorld& world, const Facts& facts, Audience audience) {
  if (layer.table() != kHexesLayer) return style_of(layer.name, facts, audience);
  Style style = layer.name == kHexesLayer ? ground_style(facts) : sites_style(facts, audience);
  if (world.has_layer("regions")) style.fields += lookup_field("region", layer_named("regions").id(), "name");
  if (world.has_layer("entries")) {
    for (const char* column : {"hexfill_entry", "hexfill_hidden_entry"}) {
      style.fields += lookup_field(column, layer_named("entries").id(), "entry");
    }
  }
  return style;
}

std::string map_layer(const ProjectLayer& layer, const StoredWorld& world, const Facts& facts,
                      const std::string& file) {
  const std::string referee = style_in_project(layer, world, facts, Audience::referee).elements();
  Style players = style_in_project(layer, world, facts, Audience::players);
  keep_from_players(players, layer.table());
  const std::string styles =
      tag("map-layer-style-manager", {{"current", "Referee"}},
          tag("map-layer-style", {{"name", "Referee"}}) + tag("map-layer-style", {{"name", "Players"}}, players.qml()));
  Attributes attributes{
      {"type", "vector"}, {"geometry", layer.geometry}, {"labelsEnabled", "1"}, {"simplifyDrawingHints", "0"}};
  if (layer.name == "sites") {
    // Or QGIS would read every hex a second time, to draw nothing.
    attributes.insert(
        attributes.end(),
        {{"hasScaleBasedVisibilityFlag", "1"}, {"minScale", number(facts.scale_at(kSitesFrom))}, {"maxScale", "0"}});
  }
  return tag("maplayer", attributes,
             tag("id", {}, layer.id()) + tag("datasource", {}, escaped("./" + file + "|layername=" + layer.table())) +
                 tag("layername", {}, layer.title) + tag("srs", {}, spatial_reference(facts.crs)) +
                 tag("provider", {{"encoding", "UTF-8"}}, "ogr") + styles + referee);
}

std::string layer_tree(const std::vector<ProjectLayer>& layers) {
  std::string groups;
  for (const char* group : {"Places", "Ways", "Land", "Tables"}) {
    std::string members;
    for (const ProjectLayer& layer : layers) {
      if (layer.group != group) continue;
      members += tag("layer-tree-layer",
                     {{"id", layer.id()}, {"name", layer.title}, {"checked", "Qt::Checked"}, {"expanded", "0"}});
    }
    if (members.empty()) continue;
    groups += tag("layer-tree-group", {{"name", group}, {"checked", "Qt::Checked"}, {"expanded", "1"}}, members);
  }
  return tag("layer-tree-group", {}, groups);
}

std::string theme(const std::vector<ProjectLayer>& layers, Audience audience) {
  const std::string name = audience == Audience::referee ? "Referee" : "Players";
  std::string shown;
  for (const ProjectLayer& layer : layers) {
    if (audience == Audience::referee || layer.is_for_players) {
      shown += tag("layer", {{"id", layer.id()}, {"style", name}, {"visible", "1"}});
    }
  }
  return tag("visibility-preset", {{"name", name}}, shown);
}

constexpr const char* kProperties = R"(<properties>
<SpatialRefSys><ProjectionsEnabled type="int">1</ProjectionsEnabled></SpatialRefSys>
<Paths><Absolute type="bool">false</Absolute></Paths>
<Measure><Ellipsoid type="QString">NONE</Ellipsoid></Measure>
<PAL><ShowingPartialsLabels type="bool">false</ShowingPartialsLabels></PAL>
</properties>
)";

}  // namespace
}  // namespace qgis

std::string qgis_project(const StoredWorld& world, const std::string& geopackage_file_name) {
  const qgis::Facts facts(world);
  std::vector<qgis::ProjectLayer> layers = qgis::kLayers;
  std::erase_if(layers,
                [&](const auto& layer) { return layer.table() != kHexesLayer && !world.has_layer(layer.name); });
  std::string map_layers;
  for (const auto& layer : layers) map_layers += qgis::map_layer(layer, world, facts, geopackage_file_name);
  const std::string themes = qgis::theme(layers, Audience::referee) + qgis::theme(layers, Audience::players);
  return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" +
         tag("qgis", {{"version", "3.22.0"}},
             tag("projectCrs", {}, qgis::spatial_reference(facts.crs)) + qgis::layer_tree(layers) +
                 qgis::canvas(facts) + qgis::relations(world) + tag("projectlayers", {}, map_layers) +
                 qgis::kProperties + tag("visibility-presets", {}, themes));
}

}  // namespace hexstock::publish
