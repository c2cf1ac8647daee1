#include "stages/rumours/rumours.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "core/parallel.hpp"
#include "core/stage.hpp"
#include "core/ticked.hpp"
#include "stocking/sentences.hpp"
#include "world/play.hpp"

namespace hexstock::stages::rumours {
namespace {

constexpr std::array kRealDice{4, 6, 8, 10, 12, 20, 100};

struct Outputs {
  std::vector<Row> rows;

  void fields(Writes& /*f*/) {}
};

std::string first_sentence(std::string_view text) {
  text = text.substr(0, text.find('\n'));
  std::string sentence(text.substr(0, text.find(". ")));
  if (!sentence.empty() && !sentence.ends_with('"') && !stocking::ends_sentence(sentence)) sentence += '.';
  return sentence;
}

/// The lines that a region's rumours have come from so far, by file and number.
using Heard = std::set<std::string>;

/// Words rumours with the tables of rumours.txt.
class Teller {
 public:
  Teller(const Scene& scene, const Context& context)
      : scene_(&scene),
        narrator_(Narrator::shared(scene, context)),
        truth_(scene.prompts->compile("[rumour truth]", {})),
        falsehood_(scene.prompts->compile("[rumour falsehood]", {})),
        telling_(scene.prompts->compile("[rumour telling]", {})) {}

  [[nodiscard]] std::string tell(const Subject& subject, bool is_true, Heard& heard) const {
    const auto [h, slot, dice] = subject;
    Facts facts{{"site", std::string(narrator_.site_name(h, slot))},
                {"category", scene_->slots->categories[scene_->slots->category[slot][h]]},
                {"sight", first_sentence(narrator_.key_text(h, slot))}};
    if (scene_->dungeons) {
      for (const Dungeon& dungeon : std::ranges::equal_range(*scene_->dungeons, h, {}, &Dungeon::hex)) {
        if (dungeon.slot == slot) facts.set("theme", dungeon.theme);
      }
    }
    std::string claim = is_true ? narrator_.rumour_text(h, slot, dice) : "";
    if (claim.empty()) claim = fresh_claim(is_true ? truth_ : falsehood_, subject, facts, heard);
    // False rumours name the holder too, or that would mark the true ones.
    const Holding* const holding = scene_->holding_at(h, slot);
    if (holding != nullptr && !holding->is_secret && claim.find(holding->holder) == std::string::npos) {
      claim += ' ' + scene_->prompts->roll("holding rumour", dice.with("holder"), {{"faction", holding->holder}});
    }
    facts.set("claim", claim);
    // Directions start from places that anyone can see.
    return narrator_.expand(telling_, h, Slot::landmark, dice, facts);
  }

 private:
  /// Rolls again while the first table that offers a choice gives a line that the region has heard.
  std::string fresh_claim(const Prompt& prompt, const Subject& subject, const Facts& facts, Heard& heard) const {
    constexpr int kTries = 20;
    std::string claim;
    for (int attempt = 0; attempt < kTries; ++attempt) {
      Trace trace;
      claim = narrator_.expand(prompt, subject.hex, subject.slot, subject.dice.with(attempt), facts, &trace);
      const auto choice = std::ranges::find_if(trace, [](const TraceStep& step) { return step.odds < 1; });
      if (choice == trace.end() || heard.insert(choice->where.str()).second) break;
    }
    return claim;
  }

  const Scene* scene_;
  Narrator narrator_;
  Prompt truth_;
  Prompt falsehood_;
  Prompt telling_;
};

/// The draws up to which a subject's rumour is false. Nothing when none is.
std::optional<std::uint64_t> last_false_draw(const std::vector<Subject>& subjects, double share) {
  if (share == 0 || subjects.empty()) return std::nullopt;
  std::vector<std::uint64_t> draws;
  draws.reserve(subjects.size());
  for (const Subject& subject : subjects) draws.push_back(subject.dice.with("false").bits());
  std::ranges::sort(draws);
  return draws[std::max(std::lround(share * static_cast<double>(draws.size())), 1L) - 1];
}

/// Where a table of rumours is heard.
struct Earshot {
  std::string key;
  std::vector<HexIndex> hexes;
  std::string region;
  std::string district;  ///< Empty for the table of a whole region.
};

std::vector<Earshot> earshots_of(const Inputs& in) {
  std::vector<Earshot> all;
  for (RegionId id = 0; std::vector<HexIndex>& hexes : in.regions->members()) {
    const Region& region = in.regions->list[id++];
    all.push_back({region.key, std::move(hexes), region.name});
  }
  if (!in.scene.districts) return all;
  const Districts& districts = *in.scene.districts;
  for (RegionId id = 0; std::vector<HexIndex>& hexes : districts.areas.members()) {
    const Region& district = districts.areas.list[id];
    all.push_back(
        {"district " + district.key, std::move(hexes), name_of(in.regions->at(districts.within[id++])), district.name});
  }
  return all;
}

std::vector<Row> rows_of(const Earshot& earshot, const std::vector<Subject>& subjects, double false_share,
                         const Teller& teller, const Grid& grid) {
  const std::optional<std::uint64_t> last_false = last_false_draw(subjects, false_share);
  std::vector<Row> rows;
  rows.reserve(subjects.size());
  Heard heard;
  for (const Subject& subject : subjects) {
    const bool is_true = !last_false || subject.dice.with("false").bits() > *last_false;
    rows.push_back({.key = fmt::format("{}/{}/{}", earshot.key, grid.key(subject.hex), name_of(subject.slot)),
                    .cells = {text_cell(earshot.region), teller.tell(subject, is_true, heard), grid.id(subject.hex),
                              std::int64_t{is_true ? 1 : 0}, text_cell(earshot.district), Cell{}}});
  }
  return rows;
}

/// The faces of the real dice that `least` and `most` allow. None without `real_die`.
std::vector<int> allowed_dice(const Settings& settings) {
  std::vector<int> allowed;
  std::ranges::copy_if(kRealDice, std::back_inserter(allowed), [&](int faces) {
    return settings.real_die && faces >= settings.least && faces <= settings.most;
  });
  return allowed;
}

int roll_count(const Settings& settings, const std::vector<int>& real_dice, Dice dice) {
  if (!real_dice.empty()) return real_dice[dice.below(real_dice.size())];
  return settings.least - 1 + dice.roll(settings.most - settings.least + 1);
}

/// Drops the least known subjects, when there are too few for the die that was rolled.
void fit_real_die(std::vector<Subject>& subjects) {
  const auto larger = std::ranges::upper_bound(kRealDice, std::ssize(subjects));
  if (larger != kRealDice.begin()) subjects.resize(*std::prev(larger));
}

void check(const Settings& settings, const Inputs& /*in*/, Context& context) {
  if (settings.least <= settings.most) return;
  throw Error(context.where("least"), fmt::format("`least` is {} and `most` is {}. Lower the one or raise the other.",
                                                  settings.least, settings.most));
}

Outputs run(const Settings& settings, const Inputs& in, Context& context) {
  check(settings, in, context);
  const std::vector<int> real_dice = allowed_dice(settings);
  if (settings.real_die && real_dice.empty()) {
    context.warn(
        fmt::format("`rumours.real_die` is ignored, since no die has from {} to {} faces. Let `least` and `most` "
                    "take in 4, 6, 8, 10, 12, 20 or 100",
                    settings.least, settings.most));
  }
  const std::vector<Earshot> earshots = earshots_of(in);
  const Teller teller(in.scene, context);
  const auto tell = [&](std::size_t e) {
    const Dice dice = in.dice->with(earshots[e].key);
    std::vector<Subject> subjects = choose_subjects(in, earshots[e].hexes, roll_count(settings, real_dice, dice), dice);
    if (!real_dice.empty()) fit_real_die(subjects);
    return rows_of(earshots[e], subjects, settings.false_share.share, teller, *in.scene.grid);
  };
  Outputs out;
  for (std::vector<Row>& rows : parallel_map(earshots.size(), tell, 1))
    std::ranges::move(rows, std::back_inserter(out.rows));
  context.remarks.summary = counted(std::ssize(out.rows), "rumour");
  context.remarks.figures = {{"rumours", out.rows.size()}};
  return out;
}

Publication publish(const Inputs& /*in*/, const Outputs& out) {
  Publication publication;
  publication.layers["rumours"] = out.rows;
  return publication;
}

Layer layer() {
  return {
      .name = "rumours",
      .help = "What people say in each region and district",
      .shown = {.label = "text", .audience = Audience::players, .in_key = InKey::table, .roll_button = "Hear a rumour"},
      .columns =
          {{"region", ColumnType::area_name, "Where it is heard", shown::data().for_players()},
           {.name = "text", .help = "What is said", .shown = shown::prose().for_players(), .pins_too = {"is_true"}},
           {"hex_id", ColumnType::hex_id, "The hex that it is about", shown::fact("About")},
           {.name = "is_true",
            .type = ColumnType::integer,
            .help = "0 when it is false",
            .shown = shown::flag("False", "True"),
            .pins_too = {"text"}},
           {"district", ColumnType::area_name, "The district where it is heard, or NULL for the whole region",
            shown::data().for_players()},
           {.name = kHeard,
            .type = ColumnType::integer,
            .help = "1 when the players have it. This freezes the rumour",
            .shown = shown::flag("", "Heard").not_in_key(),
            .source = Column::Source::user,
            .freezes = is_ticked}},
      .owner = "region",
      .second_owner = "district"};
}

}  // namespace

std::unique_ptr<Stage> stage() {
  return make_stage<Settings, Inputs, Outputs>({
      .info = {.name = "rumours", .help = "Rumours about the sites of each region and district", .layers = {layer()}},
      .run = run,
      .check = check,
      .publish = publish,
  });
}

}  // namespace hexstock::stages::rumours
