#include "reference/program.hpp"

#include "core/names.hpp"

namespace hexstock::reference {

std::string Parameter::form() const {
  return (placeholder.empty() ? name : name + ' ' + placeholder) + (repeats ? "..." : "");
}

std::string Parameter::meaning() const { return choices.empty() ? help : help + ". One of: " + join(choices, ", "); }

std::string Usage::synopsis() const {
  std::vector<std::string> words;
  bool has_more = false;
  for (const Parameter& parameter : parameters) {
    if (parameter.is_required) {
      words.push_back(parameter.form());
    } else if (parameter.is_option()) {
      has_more = true;
    } else {
      words.push_back('[' + parameter.form() + ']');
    }
  }
  if (has_more) words.emplace_back("[OPTIONS]");
  return join(words, " ");
}

}  // namespace hexstock::reference
