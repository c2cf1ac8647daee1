#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>
#include <sstream>
#include <utility>

#include "text/formats.hpp"

namespace hexstock::text {
namespace {

/// Gathers `{"symbol": ["rule", ...]}` as the parser passes over it, since a parsed document has no line numbers.
class GrammarReader final : public nlohmann::json::json_sax_t {
 public:
  explicit GrammarReader(const PromptFile& file) : file_(&file), stream_(file.text) {}

  std::vector<PromptTable> read() {
    nlohmann::json::sax_parse(stream_, this);
    return std::move(tables_);
  }

  bool key(string_t& name) override {
    if (!names_.insert(name).second) {
      throw Error(here(), fmt::format("the symbol {} comes twice. Merge the two, or rename one.", in_quotes(name)));
    }
    tables_.push_back({.name = name, .where = here()});
    return true;
  }
  bool string(string_t& rule) override { return add(rule); }
  bool number_integer(number_integer_t number) override { return add(std::to_string(number)); }
  bool number_unsigned(number_unsigned_t number) override { return add(std::to_string(number)); }
  bool number_float(number_float_t /*number*/, const string_t& written) override { return add(written); }
  bool boolean(bool /*value*/) override { return refuse("true or false"); }
  bool null() override { return refuse("null"); }
  bool binary(binary_t& /*bytes*/) override { return refuse("binary data"); }
  bool start_object(std::size_t /*size*/) override { return tables_.empty() || refuse("an object"); }
  bool end_object() override { return true; }
  bool start_array(std::size_t /*size*/) override {
    return !std::exchange(is_in_list_, true) || refuse("a list in a list");
  }
  bool end_array() override { return std::exchange(is_in_list_, false); }
  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const nlohmann::json::exception& error) override {
    std::string_view cause = error.what();
    cause = cause.substr(0, cause.find("; last read"));
    cause.remove_prefix(cause.find(" - ") == kNowhere ? 0 : cause.find(" - ") + 3);
    throw Error(here(), fmt::format("this Tracery grammar is not valid JSON: {}. Check its commas and quotes.", cause));
  }

 private:
  Location here() {
    const auto position = static_cast<std::ptrdiff_t>(stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
    line_ += static_cast<int>(std::count(file_->text.begin() + counted_, file_->text.begin() + position, '\n'));
    counted_ = position;
    return {file_->name, line_};
  }

  bool add(std::string rule) {
    if (tables_.empty()) refuse("a bare value");
    tables_.back().lines.push_back({.source = std::move(rule), .line = here().line});
    return true;
  }

  [[noreturn]] bool refuse(std::string_view what) {
    const std::string owner = tables_.empty() ? "the grammar" : "the symbol " + in_quotes(tables_.back().name);
    throw Error(here(), fmt::format("{} holds {}. Give a symbol a text, or a list of texts.", owner, what));
  }

  const PromptFile* file_;
  std::istringstream stream_;
  std::vector<PromptTable> tables_;
  std::set<std::string> names_;
  bool is_in_list_ = false;
  std::ptrdiff_t counted_ = 0;
  int line_ = 1;
};

}  // namespace

std::vector<PromptTable> read_tracery(const PromptFile& file, Faults& faults) {
  std::vector<PromptTable> tables;
  faults.attempt([&] { tables = GrammarReader(file).read(); });
  return tables;
}

}  // namespace hexstock::text
