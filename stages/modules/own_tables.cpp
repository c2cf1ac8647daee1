#include "stages/modules/own_tables.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "text/parts.hpp"

namespace hexstock::stages::modules {
namespace {

constexpr std::string_view kSyntax = "[]|.?=^\\";

/// Lines of a prompt file, each with the line of the YAML file that it came from.
using NumberedLines = std::multimap<int, std::string>;

/// Renames the brackets that roll on one module's own tables.
class Scope {
 public:
  explicit Scope(const Written& module) : suffix_(" of module " + module.id) {
    std::ranges::replace_if(suffix_, [](char c) { return kSyntax.find(c) != std::string_view::npos; }, '-');
    for (const auto& [name, lines] : module.tables) names_.insert(fold(name.text));
    for (const auto* tables : {&module.d66, &module.d666}) {
      for (const auto& [name, rolls] : *tables) names_.insert(fold(name.text));
    }
  }

  [[nodiscard]] std::string header(const Name& table) const { return ">>" + table.text + suffix_; }

  /// Its tables with nothing in them that could be at fault.
  [[nodiscard]] std::string stand_ins() const {
    std::string text;
    for (const std::string& name : names_) text += header({name}) + "\nline\n";
    return text;
  }

  [[nodiscard]] std::string apply(std::string prompt) const {
    for (std::size_t open = prompt.find('['); open != std::string::npos; open = prompt.find('[', open + 1)) {
      const std::size_t end = prompt.find_first_of("[]|.?", open + 1);
      if (end == std::string::npos || prompt[end] == '[' || prompt[end] == '|') continue;
      if (open > 0 && prompt[open - 1] == '\\') continue;
      if (is_own(std::string_view(prompt).substr(open + 1, end - open - 1))) {
        prompt.insert(prompt.find_last_not_of(' ', end - 1) + 1, suffix_);
      }
    }
    return prompt;
  }

 private:
  /// For `omen`, `x=omen`, `another omen` and `1d4 omen`.
  [[nodiscard]] bool is_own(std::string_view roll) const {
    const std::string name = fold(roll.substr(roll.find('=') + 1));
    const std::size_t space = name.find(' ');
    const bool has_prefix = name.starts_with("another ") || name.find_first_of("0123456789") < space;
    return names_.contains(name) ||
           (has_prefix && space != std::string::npos && names_.contains(name.substr(space + 1)));
  }

  std::string suffix_;
  std::set<std::string> names_;
};

/// In a prompt file, a line that starts with # or >> is no entry. An empty choice before it keeps it one.
std::string as_line(const std::string& entry) {
  return entry.starts_with('#') || entry.starts_with('>') ? "[|]" + entry : entry;
}

/// The place of a roll among all rolls of that many dice: 11 is 0, 21 is 6 and 66 is 35.
std::optional<int> place_of_roll(std::string_view digits, std::size_t dice) {
  digits = trim(digits);
  if (digits.size() != dice || digits.find_first_not_of("123456") != std::string_view::npos) return std::nullopt;
  int place = 0;
  for (const char digit : digits) place = (place * 6) + (digit - '1');
  return place;
}

std::string roll_in_place(int place, std::size_t dice) {
  std::string digits;
  for (; digits.size() < dice; place /= 6) digits.insert(digits.begin(), static_cast<char>('1' + (place % 6)));
  return digits;
}

/// Weighs each line by the rolls that give it. Every roll must give exactly one.
void add_dice_table(const Name& table, const Written::Rolls& rolls, std::size_t dice, NumberedLines& lines,
                    Faults& faults) {
  const std::size_t faults_before = faults.size();
  std::vector<int> line_of_roll(dice == 2 ? 36 : 216);
  for (const auto& [range, result] : rolls) {
    const std::string_view text = range.text;
    const auto first = place_of_roll(text.substr(0, text.find_first_not_of("0123456789")), dice);
    const auto last = place_of_roll(text.substr(text.find_last_not_of("0123456789") + 1), dice);
    if (!first || !last || *first > *last) {
      lines.emplace(range.where.line, as_line(result.text));
      faults.add(range.where, fmt::format("{} is no roll of {} dice. Write one such as {}, or a range such as {}-{}.",
                                          in_quotes(text), dice, roll_in_place(8, dice), roll_in_place(0, dice),
                                          roll_in_place(5, dice)));
      continue;
    }
    for (int place = *first; place <= *last; ++place) {
      if (const int earlier = std::exchange(line_of_roll[place], range.where.line); earlier != 0) {
        faults.add(range.where, fmt::format("the roll {} is on line {} too. Keep one of the two.",
                                            roll_in_place(place, dice), earlier));
        break;
      }
    }
    lines.emplace(range.where.line, fmt::format("{} ^{}", as_line(result.text), *last - *first + 1));
  }
  if (const auto gap = std::ranges::find(line_of_roll, 0);
      gap != line_of_roll.end() && faults.size() == faults_before) {
    faults.add(table.where, fmt::format("{} has no line for the roll {}. Add one, or widen a range.",
                                        in_quotes(table.text), roll_in_place(gap - line_of_roll.begin(), dice)));
  }
}

/// Each line stands where it does in the YAML file, so that a fault in it is reported there.
PromptFile prompt_file_of(const Written& module, const Scope& scope, Faults& faults) {
  NumberedLines lines;
  for (const auto& [name, entries] : module.tables) {
    lines.emplace(name.where.line, scope.header(name));
    for (const Name& entry : entries) lines.emplace(entry.where.line, as_line(entry.text));
  }
  for (const std::size_t dice : {2, 3}) {
    for (const auto& [name, rolls] : dice == 2 ? module.d66 : module.d666) {
      lines.emplace(name.where.line, scope.header(name));
      add_dice_table(name, rolls, dice, lines, faults);
    }
  }
  PromptFile file{.name = module.file};
  int written = 0;
  for (auto& [line, text] : lines) {
    for (++written; written < line; ++written) file.text += '\n';
    std::ranges::replace(text, '\n', ' ');
    file.text += scope.apply(text) + '\n';
  }
  return file;
}

std::vector<Name*> prompts_of(Written& module) {
  std::vector<std::optional<Name>*> all{&module.text};
  for (int k = 0; k < kModuleHexes; ++k) {
    WrittenHex& hex = k == 0 ? module.centre : module.outer[k - 1];
    for (WrittenSite* site : {&hex.landmark, &hex.hidden}) {
      all.insert(all.end(), {&site->text, &site->encounter, &site->rumour, &site->glance});
    }
  }
  std::vector<Name*> given;
  for (std::optional<Name>* prompt : all) {
    if (*prompt) given.push_back(&**prompt);
  }
  return given;
}

}  // namespace

Prompts adopt_tables(std::vector<Written>& modules, const Prompts& prompts, Faults& faults) {
  std::vector<PromptFile> files;
  std::vector<PromptFile> stand_ins;
  for (Written& module : modules) {
    const Scope scope(module);
    stand_ins.push_back({module.file, scope.stand_ins()});
    if (PromptFile file = prompt_file_of(module, scope, faults); !file.text.empty()) files.push_back(std::move(file));
    for (Name* prompt : prompts_of(module)) prompt->text = scope.apply(prompt->text);
  }
  Prompts library = prompts;
  // When a table is at fault, the prompts are still worth checking.
  if (!files.empty() && !faults.attempt([&] { library = prompts.with(files); })) library = prompts.with(stand_ins);
  for (Written& module : modules) {
    for (const Name* prompt : prompts_of(module)) {
      faults.attempt([&] { std::ignore = library.compile(prompt->text, prompt->where); });
    }
  }
  return library;
}

std::string with_bearings(std::string prompt, const Bearings& bearings) {
  for (const auto& [name, value] : bearings) {
    const std::string bracket = "[@" + name + "]";
    const std::string text = hexstock::text::as_prompt(value, "|");
    for (std::size_t at = prompt.find(bracket); at != std::string::npos; at = prompt.find(bracket, at + text.size())) {
      prompt.replace(at, bracket.size(), text);
    }
  }
  return prompt;
}

}  // namespace hexstock::stages::modules
