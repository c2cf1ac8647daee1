#include "publish/print/chart.hpp"

#include <algorithm>

#include "world/outline.hpp"

namespace hexstock::publish {
namespace {

class Painter {
 public:
  Painter(Canvas& canvas, const WorldKey& key, const Scene& scene, const View& view)
      : canvas_(canvas), key_(key), scene_(scene), view_(view) {
    const Hex first = scene.lattice.hex_at({view.box.xmin, -view.box.ymin});
    const Hex last = scene.lattice.hex_at({view.box.xmax, -view.box.ymax});
    for (int col = first.col - 1; col <= last.col + 1; ++col) {
      for (int row = first.row - 1; row <= last.row + 1; ++row) {
        const HexIndex h = key.grid.index_of({col, row});
        if (h != kNoHex && key.hexes[h].part != Part::absent) hexes_.push_back(h);
      }
    }
  }

  void paint() {
    ground();
    if (view_.zoom >= kGridPen.from_zoom) grid();
    for (const HexIndex h : hexes_) {
      const Icon* mark = scene_.tiles[h].mark;
      if (mark != nullptr && view_.zoom >= zoom_from(*mark) && !shows_landmark(h) &&
          (!view_.is_political || mark->is_relief()))
        canvas_.stamp(*mark, centre(h), view_.zoom);
    }
    ways(false);
    for (const HexIndex h : hexes_) sites(h);
    ways(true);
    veil();
    canvas_.moved({}, view_.boldness, [&] {
      paint_captions(canvas_, scene_,
                     {.box = view_.box, .zoom = view_.zoom / view_.boldness, .is_political = view_.is_political});
    });
    if (view_.is_political) capitals();
  }

 private:
  [[nodiscard]] Point centre(HexIndex h) const { return scene_.centre(key_.grid.hex(h)) * view_.zoom; }

  [[nodiscard]] bool is_veiled(HexIndex h) const {
    const bool is_outside = view_.focus != nullptr && !std::ranges::binary_search(view_.focus->hexes, h);
    return key_.hexes[h].water != Water::sea && (is_outside || key_.hexes[h].part == Part::backdrop);
  }

  [[nodiscard]] bool draws(const Site& site) const {
    return !view_.is_political || view_.zoom >= kTitlesZoom || is_open_town(site);
  }

  [[nodiscard]] bool shows_landmark(HexIndex h) const {
    return view_.zoom >= kSitesZoom && !key_.hexes[h].sites.empty() &&
           key_.hexes[h].sites.front().slot == Slot::landmark && draws(key_.hexes[h].sites.front());
  }

  void trace(const std::vector<HexIndex>& hexes) {
    for (Polygon& polygon : outline(key_.grid, hexes)) {
      for (Ring& ring : polygon) {
        for (Point& point : ring) point = in_scene(key_.grid, point);
        canvas_.trace(ring, view_.zoom);
      }
    }
  }

  void ground() {
    std::map<std::uint32_t, std::vector<HexIndex>> by_colour;
    for (const HexIndex h : hexes_) {
      const Tile& tile = scene_.tiles[h];
      by_colour[(view_.is_political ? tile.political : tile.colour).rgb].push_back(h);
    }
    for (const auto& [rgb, hexes] : by_colour) {
      trace(hexes);
      canvas_.set_colour({rgb});
      cairo_fill_preserve(canvas_.cairo());
      canvas_.stroke({rgb}, 0.8);  // closes the pale seams between colours
    }
  }

  void grid() {
    const std::array<Point, kSides> corners = scene_.corners();
    for (const HexIndex h : hexes_) {
      Line half;
      for (int corner = 0; corner <= kSides / 2; ++corner) half.push_back(centre(h) + (corners[corner] * view_.zoom));
      canvas_.trace(half);
    }
    canvas_.stroke(kGridPen.colour, kGridPen.width(view_.zoom));
  }

  void ways(bool are_over_sites) {
    for (const Strokes& way : scene_.ways) {
      if (way.is_over_sites == are_over_sites && is_on(way.map, view_.is_political)) lines(way);
    }
  }

  /// Adds the stretches of the line that come near the view.
  void add_shown(const Line& line, std::vector<Line>& shown) const {
    const Box& box = view_.box;
    bool goes_on = false;
    for (std::size_t i = 1; i < line.size(); ++i) {
      const auto [west, east] = std::minmax(line[i - 1].x, line[i].x);
      const auto [north, south] = std::minmax(line[i - 1].y, line[i].y);
      const bool is_near = east > box.xmin - 1 && west < box.xmax + 1 && south > box.ymin - 1 && north < box.ymax + 1;
      if (is_near && !goes_on) shown.push_back({line[i - 1]});
      if (is_near) shown.back().push_back(line[i]);
      goes_on = is_near;
    }
  }

  void lines(const Strokes& way) {
    std::vector<Line> shown;
    for (const Line& line : way.lines) add_shown(line, shown);
    for (const Pen& pen : way.pens) {
      if (view_.zoom < pen.from_zoom) continue;
      for (const Line& line : shown) canvas_.trace(line, view_.zoom);
      canvas_.stroke(pen.colour, pen.width(view_.zoom / view_.boldness) * view_.boldness, pen.dashes);
    }
  }

  void sites(HexIndex h) {
    const double zoom = view_.zoom;
    if (zoom < kSitesZoom) return;
    if (zoom >= kNumbersZoom && key_.hexes[h].has_number()) {
      canvas_.write({key_.grid.label(h), kNumberLettering}, centre(h) - Point{0, kNumberRise * zoom}, 0.5);
    }
    for (const Site& site : key_.hexes[h].sites) {
      if (!draws(site)) continue;
      const bool is_hidden = site.slot == Slot::hidden;
      const Point at = centre(h) + (is_hidden ? kHiddenOffset * zoom : Point{});
      if (is_hidden) canvas_.stamp(secret_badge(), at, kBadgeSize * zoom);
      const Icon& icon = icon_of(site);
      canvas_.stamp(icon, at, (is_hidden ? kHiddenSize : landmark_size(icon)) * zoom);
    }
  }

  void capitals() {
    const bool is_beside_icon = view_.zoom >= kSitesZoom;
    const double side =
        is_beside_icon ? std::max(kStarSize * view_.zoom, kStarPixels * 0.8) : kStarPixels * view_.boldness;
    for (const Point at : scene_.capitals) {
      if (view_.shows(at)) canvas_.stamp(capital_star(), (is_beside_icon ? at + kStarOffset : at) * view_.zoom, side);
    }
  }

  void veil() {
    std::vector<HexIndex> veiled = hexes_;
    std::erase_if(veiled, [&](HexIndex h) { return !is_veiled(h); });
    trace(veiled);
    canvas_.fill(kVeil);
  }

  Canvas& canvas_;
  const WorldKey& key_;
  const Scene& scene_;
  const View& view_;
  std::vector<HexIndex> hexes_;
};

}  // namespace

void paint_map(Canvas& canvas, const WorldKey& key, const Scene& scene, const View& view) {
  const Box frame{0, 0, view.size().x, view.size().y};
  canvas.moved({}, 1, [&] {
    canvas.trace(frame);
    cairo_clip_preserve(canvas.cairo());
    canvas.fill(scene.surround);
    cairo_set_fill_rule(canvas.cairo(), CAIRO_FILL_RULE_EVEN_ODD);
    canvas.moved(Point{view.box.xmin, view.box.ymin} * -view.zoom, 1,
                 [&] { Painter(canvas, key, scene, view).paint(); });
  });
  canvas.trace(frame);
  canvas.stroke(kInk, 1.5);
}

}  // namespace hexstock::publish
