#include "io/store/spatial_index.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <span>

#include "core/parallel.hpp"
#include "io/store/inserter.hpp"

namespace hexstock::io {
namespace {

constexpr const char* kIndexTable = R"sql(
CREATE VIRTUAL TABLE "rtree_{0}_geom" USING rtree(id, minx, maxx, miny, maxy);
INSERT INTO gpkg_extensions
  VALUES ('{0}', 'geom', 'gpkg_rtree_index', 'http://www.geopackage.org/spec120/#extension_rtree', 'write-only');
)sql";

// The standard prescribes these six by name.
constexpr const char* kIndexTriggers = R"sql(
CREATE TRIGGER "rtree_{0}_geom_insert" AFTER INSERT ON "{0}" WHEN {1} BEGIN {3}; END;
CREATE TRIGGER "rtree_{0}_geom_update1" AFTER UPDATE OF geom ON "{0}" WHEN OLD.fid = NEW.fid AND {1} BEGIN {3}; END;
CREATE TRIGGER "rtree_{0}_geom_update2" AFTER UPDATE OF geom ON "{0}" WHEN OLD.fid = NEW.fid AND NOT {1} BEGIN {2}; END;
CREATE TRIGGER "rtree_{0}_geom_update3" AFTER UPDATE ON "{0}" WHEN OLD.fid != NEW.fid AND {1} BEGIN {2}; {3}; END;
CREATE TRIGGER "rtree_{0}_geom_update4" AFTER UPDATE ON "{0}" WHEN OLD.fid != NEW.fid AND NOT {1}
  BEGIN {2} OR id = NEW.fid; END;
CREATE TRIGGER "rtree_{0}_geom_delete" AFTER DELETE ON "{0}" WHEN OLD.geom NOT NULL BEGIN {2}; END;
)sql";

constexpr std::int64_t kRootNode = 1;
constexpr std::size_t kNodeHeadBytes = 4;
constexpr std::size_t kEntryBytes = 24;

float rounded_toward(double value, float infinity) {
  const auto near = static_cast<float>(value);
  const bool falls_short = infinity > 0 ? near < value : near > value;
  return falls_short ? std::nextafter(near, infinity) : near;
}

void put_big_endian(char*& at, std::uint64_t value, int bytes) {
  for (int shift = 8 * (bytes - 1); shift >= 0; shift -= 8) *at++ = static_cast<char>(value >> shift);
}

/// Sort-Tile-Recursive packing (Leutenegger, Lopez and Edgington, 1997): strips from west to east, each sorted
/// from south to north, so that every run of `fanout` entries lies close together.
void sort_into_tiles(std::vector<IndexEntry>& entries, std::size_t fanout) {
  const auto nodes = (entries.size() + fanout - 1) / fanout;
  const auto strip = fanout * static_cast<std::size_t>(std::ceil(std::sqrt(static_cast<double>(nodes))));
  if (!std::ranges::is_sorted(entries, {}, &IndexEntry::xmin)) std::ranges::stable_sort(entries, {}, &IndexEntry::xmin);
  parallel_for((entries.size() + strip - 1) / strip,
               [&](std::size_t s) {
                 const auto part = std::span(entries).subspan(s * strip, std::min(strip, entries.size() - (s * strip)));
                 std::ranges::stable_sort(part, {}, &IndexEntry::ymin);
               },
               1);
}

/// Fills the R-tree's own tables, which is many times faster than inserting the rows one by one.
class Packer {
 public:
  Packer(const Database& database, const std::string& index)
      : database_(&database),
        index_(index),
        node_(std::stoul(*database.first(fmt::format("SELECT length(data) FROM \"{}_node\"", index))), '\0'),
        put_node_(database, fmt::format("INSERT OR REPLACE INTO \"{}_node\" VALUES (?, ?)", index)) {}

  void pack(std::vector<IndexEntry> entries) {
    const std::size_t fanout = (node_.size() - kNodeHeadBytes) / kEntryBytes;
    for (int depth = 0; !entries.empty(); ++depth) {
      const bool is_root = entries.size() <= fanout;
      sort_into_tiles(entries, fanout);
      const std::int64_t first_id = std::ranges::min(entries, {}, &IndexEntry::id).id;
      std::vector<std::int64_t> homes(std::ranges::max(entries, {}, &IndexEntry::id).id - first_id + 1);
      std::vector<IndexEntry> parents;
      for (std::size_t at = 0; at < entries.size(); at += fanout) {
        const auto children = std::span(entries).subspan(at, std::min(fanout, entries.size() - at));
        const IndexEntry parent = write_node(is_root ? kRootNode : ++last_node_, is_root ? depth : 0, children);
        for (const IndexEntry& child : children) homes[child.id - first_id] = parent.id;
        if (!is_root) parents.push_back(parent);
      }
      write_homes(depth == 0 ? "rowid" : "parent", first_id, homes);
      entries = std::move(parents);
    }
  }

 private:
  IndexEntry write_node(std::int64_t id, int depth, std::span<const IndexEntry> children) {
    std::ranges::fill(node_, '\0');
    char* at = node_.data();
    put_big_endian(at, depth, 2);
    put_big_endian(at, children.size(), 2);
    Box box;
    for (const IndexEntry& child : children) {
      put_big_endian(at, child.id, 8);
      for (const float side : {child.xmin, child.xmax, child.ymin, child.ymax}) {
        put_big_endian(at, std::bit_cast<std::uint32_t>(side), 4);
      }
      box.add(Box{child.xmin, child.ymin, child.xmax, child.ymax});
    }
    put_node_.bind(id);
    put_node_.bind_bytes(node_);
    put_node_.run();
    return {id, box};
  }

  /// Records the node that holds each row, or each lower node.
  void write_homes(const char* table, std::int64_t first_id, const std::vector<std::int64_t>& homes) const {
    std::vector<std::int64_t> ids;
    for (std::size_t i = 0; i < homes.size(); ++i) {
      if (homes[i] != 0) ids.push_back(first_id + static_cast<std::int64_t>(i));
    }
    Inserter(*database_, fmt::format("\"{}_{}\"", index_, table), 2)
        .insert(ids.size(), [&](Statement& row, std::size_t i) {
          row.bind(ids[i]);
          row.bind(homes[ids[i] - first_id]);
        });
  }

  const Database* database_;
  std::string index_;
  std::string node_;
  Statement put_node_;
  std::int64_t last_node_ = kRootNode;
};

}  // namespace

IndexEntry::IndexEntry(std::int64_t row, const Box& box)
    : id(row),
      xmin(rounded_toward(box.xmin, -INFINITY)),
      xmax(rounded_toward(box.xmax, INFINITY)),
      ymin(rounded_toward(box.ymin, -INFINITY)),
      ymax(rounded_toward(box.ymax, INFINITY)) {}

void create_spatial_index(const Database& database, const std::string& table, std::vector<IndexEntry> entries) {
  const std::string index = fmt::format("rtree_{}_geom", table);
  database.script(fmt::format(kIndexTable, table));
  Packer(database, index).pack(std::move(entries));
  database.script(
      fmt::format(kIndexTriggers, table, "(NEW.geom NOT NULL AND NOT ST_IsEmpty(NEW.geom))",
                  fmt::format("DELETE FROM \"{}\" WHERE id = OLD.fid", index),
                  fmt::format("INSERT OR REPLACE INTO \"{}\" VALUES (NEW.fid, ST_MinX(NEW.geom), ST_MaxX(NEW.geom), "
                              "ST_MinY(NEW.geom), ST_MaxY(NEW.geom))",
                              index)));
}

}  // namespace hexstock::io
