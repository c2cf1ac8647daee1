#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/project.hpp"
#include "cli/sections.hpp"
#include "cli/stored_roamers.hpp"
#include "cli/typed_texts.hpp"
#include "core/names.hpp"
#include "publish/formats/formats.hpp"
#include "publish/look/markup.hpp"
#include "text/narrator.hpp"

namespace hexstock::cli {
namespace {

/// The formats that take `option`, or all formats when it is empty.
std::vector<std::string> format_names(const std::string& option = "") {
  std::vector<std::string> names;
  for (const publish::Format& format : publish::export_formats()) {
    if (option.empty() || std::ranges::count(format.options, option) > 0) names.push_back(format.name);
  }
  return names;
}

constexpr std::int64_t kUsualRadius = 3;

/// What the referee should know before handing these files to the players.
std::vector<std::string> warnings_of_handout(const publish::WorldKey& key, bool has_texts) {
  std::vector<std::string> warnings;
  if (key.is_explored && key.chapters.empty())
    warnings.emplace_back(
        "no land is explored yet, so the map is blank. Mark some with: hexstock reveal CONFIG --hex HEX");
  std::vector<HexIndex> told;
  for (HexIndex h = 0; h < key.grid.size(); ++h) {
    for (const publish::Site& site : key.hexes[h].sites) {
      if (!site.is_glance && !site.text.empty()) told.push_back(h);
    }
  }
  if (has_texts && !told.empty()) {
    warnings.push_back(
        fmt::format("players get the referee's text for {} with no glance, such as that of {}. "
                    "Fill in hexfill_glance or glance_prompt, or add --titles-only",
                    counted(std::ssize(told), "site"), key.grid.label(told.front())));
  }
  return warnings;
}

struct Export {
  std::string config;
  std::string output;
  std::string format;
  std::string to;
  std::string region;
  std::string district;
  std::string realm;
  std::string around;
  std::optional<std::int64_t> radius;
  std::string title;
  std::string paper;
  std::string columns;
  std::optional<std::int64_t> hex_pixels;
  bool is_for_players = false;
  bool is_explored = false;
  bool is_titles_only = false;
  bool is_keyed_only = false;
  bool is_political = false;
  bool force = false;

  std::vector<Argument> arguments() {
    return {config_argument(config),
            {"--format", &format, "What to write. An atlas, markdown and foundry make a folder, and the rest a file",
             "FORMAT", true, format_names()},
            {"--to", &to, "The folder or file to write", "PATH", true},
            output_argument(output),
            {"--region", &region, "Only this region", "NAME"},
            {"--district", &district, "Only this district", "NAME"},
            {"--realm", &realm, "Only this realm", "NAME"},
            {"--around", &around, "Only the hexes around this one: a booklet for one evening", "HEX"},
            {"--radius", &radius, "With --around: how many hexes out to go (default: 3)", "N"},
            {"--keyed-only", &is_keyed_only, "Give no entry to a hex that has no site, text or notes"},
            {"--players", &is_for_players, "Leave out hidden sites, secrets, notes, rooms and encounters"},
            {"--explored", &is_explored, "With --players: only what they have seen, visited, found and heard"},
            {"--titles-only", &is_titles_only, "With --players: leave out every text of a site but its glance"},
            {"--columns", &columns, "Columns of your own to print for the referee: omen,price", "NAMES"},
            {"--title", &title, "The name to print (default: the area's, or the output's)", "TEXT"},
            {"--paper", &paper, "The page size of a pdf (default: a4)", "SIZE", false, {"a4", "letter"}},
            {"--hex-pixels", &hex_pixels, "A hex's width in a png or svg", "N"},
            {"--political", &is_political, "Tint the realms in a png or svg"},
            {"--force", &force, "Replace files that you made or changed"}};
  }

  void require_option(const std::string& option) const {
    const std::vector<std::string> takers = format_names(option);
    if (std::ranges::count(takers, format) == 0)
      throw UsageError(fmt::format("{} is for --format {}.", option, join(takers, " and ")));
  }

  void check_usage() const {
    if (to.empty()) throw UsageError("--to needs a path.");
    if (std::ranges::count(std::array{region.empty(), district.empty(), realm.empty(), around.empty()}, false) > 1)
      throw UsageError("give only one of --region, --district, --realm and --around.");
    if (radius && around.empty()) throw UsageError("--radius is for --around.");
    if (radius.value_or(0) < 0) throw UsageError("--radius must be 0 or more.");
    if (is_explored && !is_for_players) throw UsageError("--explored is for --players. Give both.");
    if (is_titles_only && !is_for_players) throw UsageError("--titles-only is for --players.");
    if (!paper.empty()) require_option("--paper");
    if (hex_pixels) require_option("--hex-pixels");
    if (is_political) require_option("--political");
    if (hex_pixels.value_or(1) < 1) throw UsageError("--hex-pixels must be 1 or more.");
  }

  /// An output that kept the template's name takes its folder's.
  [[nodiscard]] static std::string title_of(const std::string& output) {
    const std::filesystem::path path = std::filesystem::absolute(output).lexically_normal();
    const bool is_unnamed = path.stem() == "world" && path.parent_path().has_filename();
    return publish::capitalised(
        publish::printable((is_unnamed ? path.parent_path().filename() : path.stem()).string()));
  }

  [[nodiscard]] publish::WorldKey read_key(const Project& project, const StoredWorld& world) const {
    publish::Selection selection{.title = title.empty() ? title_of(project.output()) : title,
                                 .region = region,
                                 .audience = is_for_players ? Audience::players : Audience::referee,
                                 .is_titles_only = is_titles_only,
                                 .columns = split(columns, ','),
                                 .district = district,
                                 .realm = realm,
                                 .around = around,
                                 .radius = radius.value_or(kUsualRadius),
                                 .is_explored = is_explored,
                                 .is_keyed_only = is_keyed_only};
    if (is_for_players) {
      for (const Clue& clue : clues_in(world)) selection.clues[clue.hex] = {clue.told, clue.veiled, clue.dungeon};
    }
    publish::WorldKey key = publish::read_key(world, declared_layers(), selection);
    if (!title.empty()) key.title = publish::printable(title);
    if (!is_for_players && encounter_settings(project).local) {
      key.load_local_odds = [&]() -> LocalOddsOf {
        return [stored = std::make_shared<const StoredRoamers>(project, world), dice = Dice(world.seed())](
                   const std::vector<HexIndex>& hexes) { return stored->roamers.local_odds(hexes, dice); };
      };
    }
    return key;
  }

  [[nodiscard]] publish::Exported write(const Project& project) const {
    const auto world = project.open_world();
    const publish::Format& chosen = *std::ranges::find(publish::export_formats(), format, &publish::Format::name);
    std::vector<std::string> warnings;
    const auto read_and_warn = [&] {
      publish::WorldKey key = read_key(project, *world);
      if (is_for_players) warnings = warnings_of_handout(key, chosen.has_texts);
      return key;
    };
    ProgressBar bar(true);
    publish::Export job{.world = *world,
                        .layers = declared_layers(),
                        .read_key = read_and_warn,
                        .read_typed_texts = [&] { return typed_texts(project); },
                        .to = to,
                        .force = force,
                        .vital = project.input_paths(),
                        .paper = paper == "letter" ? publish::kLetter : publish::kA4,
                        .hex_pixels = hex_pixels,
                        .is_political = is_political,
                        .progress = [&](const std::string& step, double done) { bar.show(step, done); }};
    job.vital.push_back(project.output());
    publish::Exported done = chosen.write(job);
    std::ranges::move(warnings, std::back_inserter(done.warnings));
    return done;
  }

  void run() const {
    check_usage();
    const Project project(config, output);
    project.require_world();
    print_warnings(project.warn_of_new_edits());
    publish::Exported done = write(project);
    if (is_for_players && !columns.empty())
      done.warnings.emplace_back("--columns is for the referee, so the players' files leave those columns out");
    print_warnings(done.warnings);
    fmt::print("{}\n", done.summary);
  }
};

}  // namespace

Command export_command() {
  return make_command<Export>("export", "Write an atlas, a key, a book, a map or files for Foundry");
}

}  // namespace hexstock::cli
