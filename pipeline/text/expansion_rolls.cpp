// The nodes that roll.
#include <fmt/format.h>

#include <utility>

#include "text/expansion.hpp"

namespace hexstock::text {
namespace {

/// Hex Describe stops here, and some of its tables rely on that.
constexpr int kHexDescribeDepth = 20;
/// How often a line with brackets is rolled again to avoid a repeat.
constexpr int kMostTries = 40;

}  // namespace

bool Expansion::write(const Choice& choice, const Node& node, Dice dice) {
  spend(node.children.size() / 256);
  return write(node.children[choice.race.winner(dice.with(node.salt))], dice);
}

void Expansion::write_number(const Formula& formula, Dice dice) {
  spend(formula.cost());
  if (const std::optional<std::int64_t> number = formula.roll(dice)) out_ += fmt::format_int(*number).c_str();
}

bool Expansion::write(const Number& number, const Node& node, Dice dice) {
  write_number(number.formula, dice.with(node.salt));
  return true;
}

bool Expansion::write(const Roll& roll, const Node& node, Dice dice) {
  TableId table = roll.table;
  if (!roll.name.computed.empty()) {
    const std::size_t start = out_.size();
    if (!write(roll.name.computed.front(), dice)) return false;
    missing_name_ = since(start);
    out_.resize(start);
    spend(missing_name_.size() / 16);
    table = library_.find(missing_name_, roll.scope);
    if (const auto formula = table == kNoTable ? Formula::parse(missing_name_) : std::nullopt) {
      if (const std::string fault = formula->fault(); !fault.empty())
        fail(fmt::format("gives {}, which {}.", in_quotes(missing_name_), fault));
      write_number(*formula, dice.with(node.salt));
      return true;
    }
  }
  return table == kNoTable ? miss(node) : write_roll(table, dice.with(node.salt), roll.repeats);
}

bool Expansion::write_roll(TableId id, Dice dice, Roll::Repeats repeats) {
  const PromptTable& table = library_.tables[id];
  const bool is_hex_describe = table.format == Format::hex_describe;
  if (table.lines.empty() || (is_hex_describe && depth_ >= kHexDescribeDepth)) return true;
  const std::size_t start = out_.size();
  dice = dice.with(table.key);
  std::uint32_t winner = Race::kNobody;
  if (repeats == Roll::Repeats::barred) {
    if (!write_unrepeated(id, dice, winner)) return false;
  } else {
    winner = dealt_ != nullptr ? dealt_->deal(id, table.race, dice) : table.race.winner(dice);
    if (!write_line(table, winner, dice)) return false;
  }
  spend((since(start).size() + table.lines.size()) / 256);
  const bool is_plain = std::holds_alternative<Text>(table.lines[winner].body.action);
  memory_.note_draw(id, is_plain ? winner : Race::kNobody, since(start), repeats == Roll::Repeats::barred_from_here);
  if (is_hex_describe) memory_.set(table.key, since(start));
  has_loose_spaces_ = has_loose_spaces_ || is_hex_describe;
  return true;
}

bool Expansion::write_unrepeated(TableId id, Dice dice, std::uint32_t& winner) {
  const PromptTable& table = library_.tables[id];
  const std::vector<std::uint32_t> drawn = memory_.lines_drawn(id);
  const Checkpoint start = checkpoint();
  for (int attempt = 1;; ++attempt, dice = dice.with(attempt)) {
    spend((memory_.draw_count() + table.lines.size()) / 16);
    winner = table.race.winner_except(dice, drawn);
    const bool is_exhausted = winner == Race::kNobody;
    if (is_exhausted) winner = table.race.winner(dice);
    if (!write_line(table, winner, dice)) return false;
    if (is_exhausted || attempt == kMostTries || !memory_.has_drawn(id, since(start.text))) return true;
    rewind(start);
  }
}

bool Expansion::write_line(const PromptTable& table, std::uint32_t winner, Dice dice) {
  const TableLine& line = table.lines[winner];
  const Checkpoint start = checkpoint();
  if (trace_ != nullptr) {
    trace_->push_back({depth_, table.name, {table.where.file, line.line}, line.weight / table.race.total_weight()});
  }
  const Position outer = std::exchange(position_, {&table, line.line});
  ++depth_;
  const bool is_whole = write(line.body, dice);
  --depth_;
  position_ = outer;
  if (trace_ != nullptr) (*trace_)[start.trace].text = since(start.text);
  return is_whole;
}

Dice Expansion::world_dice() const {
  const std::string_view world = facts_.find("world");
  return world.empty() ? first_dice_ : Dice().with(world);
}

bool Expansion::write(const Shared& shared, const Node& node, Dice /*dice*/) {
  const std::string_view sharers = shared.fact.empty() ? "" : facts_.find(shared.fact);
  return write(node.children.front(), world_dice().with(node.salt).with(sharers));
}

}  // namespace hexstock::text
