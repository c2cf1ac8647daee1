#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/parallel.hpp"
#include "io/maps/disk_maps.hpp"
#include "io/maps/projection.hpp"
#include "io/maps/vector_layer.hpp"

namespace hexstock::io {
namespace {

using Shape = std::unique_ptr<OGRGeometry>;

/// A side that is straight in the file is a curve on the map, so it is cut into pieces of this length.
constexpr double kLongestSideInTurns = 0.5 / 360;
constexpr double kLongestSideInMetres = 50'000;

enum class Fate : std::uint8_t { sound, outside, repaired, empty, unplaced };

Shape shape_of(const Area& area) {
  auto all = std::make_unique<OGRMultiPolygon>();
  for (const Polygon& polygon : area) {
    auto part = std::make_unique<OGRPolygon>();
    for (const Ring& ring : polygon) {
      auto line = std::make_unique<OGRLinearRing>();
      line->setNumPoints(static_cast<int>(ring.size()));
      for (int i = 0; i < std::ssize(ring); ++i) line->setPoint(i, ring[i].x, ring[i].y);
      part->addRingDirectly(line.release());
    }
    all->addGeometryDirectly(part.release());
  }
  return all;
}

/// The boxes of the file that the map can reach, or none for all of it. A projection tears or turns inside out what
/// lies far from its middle, so that must be cut away first.
std::vector<Box> reach_of(const Box& within, Projection to_file, const OGRSpatialReference* crs) {
  Box box = within.empty() || to_file.is_identity() ? Box{} : to_file.image_of(within);
  if (box.empty()) return {};
  const Point margin = Point{box.width(), box.height()} * 0.05;
  box = {box.xmin - margin.x, box.ymin - margin.y, box.xmax + margin.x, box.ymax + margin.y};
  if (crs->IsGeographic() == 0) return {box};
  const double turn = full_turn(*crs);
  const double south = std::max(box.ymin, -turn / 4);
  const double north = std::min(box.ymax, turn / 4);
  if (box.width() >= turn) return {{-2 * turn, south, 2 * turn, north}};
  std::vector<Box> boxes;
  for (const double shift : {-turn, 0.0, turn}) boxes.push_back({box.xmin + shift, south, box.xmax + shift, north});
  return boxes;
}

/// How polygons are made ready to be projected.
struct Preparation {
  std::vector<Box> reach;
  double longest_side = 0;

  Fate apply(Area& area) const {
    if (area.empty()) return Fate::empty;
    const QuietGdal quiet;
    Shape shape = shape_of(area);
    OGREnvelope own;
    shape->getEnvelope(&own);
    const auto meets = [&](const Box& b) {
      return own.MinX <= b.xmax && b.xmin <= own.MaxX && own.MinY <= b.ymax && b.ymin <= own.MaxY;
    };
    const auto holds = [&](const Box& b) {
      return b.xmin <= own.MinX && own.MaxX <= b.xmax && b.ymin <= own.MinY && own.MaxY <= b.ymax;
    };
    if (!reach.empty() && std::ranges::none_of(reach, meets)) return Fate::outside;
    const bool is_valid = shape->IsValid() != 0;
    if (!is_valid) {
      // By structure, parts that overlap are joined. The default would make a hole of the overlap.
      constexpr std::array<const char*, 2> kOptions{"METHOD=STRUCTURE", nullptr};
      shape = shape_of(area_of(Shape(shape->MakeValid(kOptions.data())).get()));
      if (shape->IsEmpty() != 0) return Fate::empty;
    }
    if (!reach.empty() && std::ranges::none_of(reach, holds)) shape = clipped(*shape);
    if (longest_side > 0) shape->segmentize(longest_side);
    area = area_of(shape.get());
    if (area.empty()) return Fate::outside;
    return is_valid ? Fate::sound : Fate::repaired;
  }

  [[nodiscard]] Shape clipped(const OGRGeometry& shape) const {
    Area boxes;
    for (const Box& b : reach) {
      boxes.push_back({{{b.xmin, b.ymin}, {b.xmax, b.ymin}, {b.xmax, b.ymax}, {b.xmin, b.ymax}, {b.xmin, b.ymin}}});
    }
    return shape_of(area_of(Shape(shape.Intersection(shape_of(boxes).get())).get()));
  }
};

bool project(Area& area, Projection& projection) {
  return std::ranges::all_of(area, [&](Polygon& polygon) {
    return std::ranges::all_of(polygon, [&](Ring& ring) { return projection.apply(ring); });
  });
}

void warn_of_fates(Features& layer, const std::vector<Fate>& fates, const MapFile& file) {
  const auto warn = [&](Fate fate, const char* what) {
    std::vector<std::string> ids;
    for (std::size_t f = 0; f < fates.size(); ++f) {
      if (fates[f] == fate) ids.push_back(std::to_string(layer.features[f].fid));
    }
    if (ids.empty()) return;
    layer.warnings.push_back(fmt::format("{}: {} (feature id {}).", file.name,
                                         fmt::format(fmt::runtime(what), counted(std::ssize(ids), "feature")),
                                         shorten(join(ids, ", "), 60)));
  };
  warn(Fate::repaired, "repaired {} with an invalid outline");
  warn(Fate::empty, "left out {} with no area");
  warn(Fate::unplaced, "left out {} that the grid's CRS cannot show");
}

}  // namespace

Features DiskMaps::polygons(const MapFile& file, const std::optional<Name>& field, const Crs& crs,
                            const Box& within) const {
  const VectorLayer layer(file);
  Features all = layer.read(field ? std::vector{layer.column(*field)} : std::vector<int>{});
  if (std::ranges::all_of(all.features, &Area::empty, &Feature::area)) {
    throw Error(file.where, fmt::format("The layer {} of {} holds no polygons. Name one that does.",
                                        in_quotes(all.layer), in_quotes(file.name)));
  }
  const OGRSpatialReference* own = layer.crs();
  Projection to_grid(crs, own, Projection::Way::to_grid, file);
  Preparation preparation;
  if (!to_grid.is_identity()) {
    preparation = {reach_of(within, Projection(crs, own, Projection::Way::to_file, file), own),
                   own->IsGeographic() != 0 ? kLongestSideInTurns * full_turn(*own)
                                            : kLongestSideInMetres / own->GetLinearUnits()};
  }
  auto fates = parallel_map(all.features.size(), [&](auto f) { return preparation.apply(all.features[f].area); }, 1);
  for (std::size_t f = 0; f < fates.size(); ++f) {
    Area& area = all.features[f].area;
    if (fates[f] == Fate::outside || fates[f] == Fate::empty) area.clear();
    if (project(area, to_grid)) continue;
    fates[f] = Fate::unplaced;
    area.clear();
  }
  warn_of_fates(all, fates, file);
  std::erase_if(all.features, [](const Feature& feature) { return feature.area.empty(); });
  return all;
}

}  // namespace hexstock::io
