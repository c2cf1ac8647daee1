#pragma once

#include <vector>

#include "cli/command.hpp"
#include "engine/request.hpp"

namespace hexstock::cli {

/// `--hex` and `--region`, for the commands that act on part of a world.
struct Selectors {
  engine::Selection given;

  std::vector<Argument> arguments() {
    return {{"--hex", &given.hexes, "A hex, by id or by label, such as 012-034", "HEX"},
            {"--region", &given.regions, "Every hex of a region", "NAME"}};
  }

  /// Takes `--hex 1,2` as `--hex 1 2`. Throws UsageError when nothing is selected.
  [[nodiscard]] engine::Selection selection() const {
    engine::Selection selection{.hexes = split(join(given.hexes, ","), ','), .regions = given.regions};
    if (selection.hexes.empty() && selection.regions.empty()) throw UsageError("say where, with --hex or --region.");
    return selection;
  }
};

}  // namespace hexstock::cli
