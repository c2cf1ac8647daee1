#include "config/tree.hpp"

#include <fmt/core.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <set>
#include <sstream>

#include "config/paths.hpp"
#include "core/names.hpp"

namespace hexstock::config {
namespace {

/// YAML takes only plain spaces as indents. Tabs mean the same so long as no line mixes the two ways.
std::string with_plain_indents(const std::string& text, const std::string& file) {
  constexpr std::string_view kNonBreakingSpace = "\u00A0";
  std::istringstream lines(text);
  std::string plain;
  int first_tabbed = 0;
  bool any_spaced = false;
  int number = 0;
  for (std::string line; std::getline(lines, line);) {
    ++number;
    for (std::size_t at = 0; (at = line.find(kNonBreakingSpace, at)) != std::string::npos;) {
      line.replace(at, kNonBreakingSpace.size(), " ");
    }
    const std::size_t indent = line.find_first_not_of(" \t");
    if (indent == std::string::npos) {
      plain += '\n';
      continue;
    }
    if (line[indent] != '#') {
      if (first_tabbed == 0 && line.find('\t') < indent) first_tabbed = number;
      any_spaced = any_spaced || line.starts_with(' ');
    }
    for (const char c : line.substr(0, indent)) plain += c == '\t' ? "  " : " ";
    plain += line.substr(indent) + '\n';
  }
  if (first_tabbed != 0 && any_spaced) {
    throw Error({file, first_tabbed},
                "this line is indented with a tab, and others with spaces. Use spaces throughout.");
  }
  return plain;
}

std::string remedy_for(const std::string& message) {
  if (message.find("escape") != std::string::npos || message.find("hex number") != std::string::npos) {
    return kBackslashRemedy;
  }
  if (message.find("anchor") != std::string::npos) return "Put text that starts with * or & in quotes.";
  return "Check the indents, brackets and quotes here and just above, and put a space after each colon.";
}

/// The line of a `---` or `...` that has content both before and after it, or 0.
int second_document_line(const std::string& text) {
  std::istringstream lines(text);
  bool any_content = false;
  int divider = 0;
  int number = 0;
  for (std::string line; std::getline(lines, line);) {
    ++number;
    const std::string_view content = trim(line);
    if (line.starts_with("---") || line.starts_with("...")) {
      if (any_content) divider = number;
    } else if (!content.empty() && !content.starts_with('#') && !content.starts_with('%')) {
      if (divider != 0) return divider;
      any_content = true;
    }
  }
  return 0;
}

class Resolver {
 public:
  explicit Resolver(std::string file) : file_(std::move(file)) {}

  Tree resolve(const YAML::Node& node, int depth) {
    Tree tree{.line = node.Mark().line + 1};
    if (node.IsScalar()) tree.text = node.Scalar();
    bytes_ += tree.text.size();
    if (depth > kMostYamlDepth || ++values_ > kMostYamlValues || bytes_ > kMostYamlBytes) {
      throw Error({file_, tree.line},
                  fmt::format("the file nests deeper than {} levels, or its aliases make more than {} "
                              "or {} MB. Look for an alias that repeats itself.",
                              kMostYamlDepth, counted(kMostYamlValues, "value"), kMostYamlBytes / 1'000'000));
    }
    if (node.IsScalar()) {
      tree.kind = Tree::Kind::scalar;
    } else if (node.IsSequence()) {
      tree.kind = Tree::Kind::list;
      for (const YAML::Node& item : node) tree.children.push_back(resolve(item, depth + 1));
    } else if (node.IsMap()) {
      tree.kind = Tree::Kind::map;
      resolve_map(node, depth, tree.children);
    }
    return tree;
  }

 private:
  void resolve_map(const YAML::Node& node, int depth, std::vector<Tree>& children) {
    std::vector<Tree> merged;
    std::set<std::string> keys;
    for (const auto& pair : node) {
      Tree child = resolve(pair.second, depth + 1);
      child.key = resolve(pair.first, depth + 1).text;
      child.line = pair.first.Mark().line + 1;
      if (child.key != "<<") {
        keys.insert(fold(child.key));
        children.push_back(std::move(child));
      } else if (child.kind == Tree::Kind::list) {
        merged.insert(merged.end(), child.children.begin(), child.children.end());
      } else {
        merged.push_back(std::move(child));
      }
    }
    for (Tree& source : merged) {
      if (source.kind != Tree::Kind::map)
        throw Error({file_, source.line}, "<< merges keys. Give it an alias of a map.");
      for (Tree& child : source.children) {
        if (keys.insert(fold(child.key)).second) children.push_back(std::move(child));
      }
    }
  }

  std::string file_;
  int values_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace

Tree parse_yaml(const std::string& text, const std::string& file) {
  if (text.size() > kMostYamlBytes) {
    throw Error({file},
                fmt::format("the file is larger than {} MB. Move long lists into tables.", kMostYamlBytes / 1'000'000));
  }
  // Load drops a second document in silence, and LoadAll never returns on a stray comma.
  if (const int line = second_document_line(text); line != 0) {
    throw Error({file, line}, "a second YAML document starts here. Remove this line.");
  }
  try {
    return Resolver(file).resolve(YAML::Load(with_plain_indents(text, file)), 0);
  } catch (const YAML::Exception& fault) {
    throw Error({file, fault.mark.line + 1},
                fmt::format("this is not valid YAML ({}). {}", fault.msg, remedy_for(fault.msg)));
  }
}

}  // namespace hexstock::config
