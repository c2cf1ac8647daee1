#include "config/reader.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "config/paths.hpp"
#include "config/tree.hpp"

namespace hexstock::config {
namespace {

using Kind = Tree::Kind;
using Shape = Setting::Shape;

std::string key_form(std::string key) {
  std::erase(key, '-');
  return fold_header(key);
}

std::string path_to(const std::string& parent, const std::string& key) {
  return parent.empty() ? key : parent + '.' + key;
}

class Reader {
 public:
  explicit Reader(File file) : file_(std::move(file)) {}

  Reading take() { return std::move(reading_); }

  void read(const Tree& tree, const Setting& setting, const std::string& path) {
    switch (setting.shape) {
      case Shape::scalar:
        read_scalar(tree, setting, path);
        break;
      case Shape::optional:
        read_optional(tree, setting, path);
        break;
      case Shape::list:
        read_list(tree, setting, path);
        break;
      case Shape::map:
        if (expect_keys(tree, path)) read_map(tree, setting, path);
        break;
      case Shape::group:
        if (expect_keys(tree, path)) read_group(tree, setting, path);
        break;
    }
  }

 private:
  [[nodiscard]] Location where(const Tree& tree) const { return {file_.name, tree.line}; }

  // Stages that share a section read it once each, and would report its faults as often.
  void fault(const Tree& tree, const std::string& path, const std::string& message) {
    reading_.faulty.insert(path.substr(0, path.find('.')));
    if (reported_.emplace(tree.line, message).second) reading_.faults.add(where(tree), message);
  }

  bool expect_keys(const Tree& tree, const std::string& path) {
    if (tree.kind == Kind::map || tree.kind == Kind::nothing) return true;
    fault(tree, path,
          fmt::format("{} is {}. Write its keys as \"key: value\", with a space after the colon, or {{}} for none.",
                      path.empty() ? "the file" : path, tree.kind == Kind::list ? "a list" : in_quotes(tree.text)));
    return false;
  }

  void read_scalar(const Tree& tree, const Setting& setting, const std::string& path) {
    if (tree.kind != Kind::scalar) {
      fault(tree, path,
            tree.kind == Kind::nothing
                ? path + " has no value. Give it one, or remove the key."
                : path + " takes one value. If that starts with [ or {, or holds a colon, put it in quotes.");
      return;
    }
    std::string remedy = setting.parse(tree.text, where(tree));
    if (remedy.empty() && setting.file != nullptr) remedy = locate(*setting.file, file_);
    if (!remedy.empty()) fault(tree, path, fmt::format("{} is {}. {}", path, in_quotes(tree.text), remedy));
  }

  void read_optional(const Tree& tree, const Setting& setting, const std::string& path) {
    const Setting inner = setting.add({});
    if (tree.kind == Kind::nothing && inner.shape == Shape::scalar) {
      setting.clear();
    } else {
      read(tree, inner, path);
    }
  }

  void read_list(const Tree& tree, const Setting& setting, const std::string& path) {
    setting.clear();
    if (tree.kind == Kind::list) {
      for (const Tree& item : tree.children) read(item, setting.add({}), path);
    } else if (tree.kind != Kind::nothing) {
      read(tree, setting.add({}), path);
    }
  }

  bool is_first(const Tree& child, const std::string& form, std::map<std::string, int>& seen, const std::string& path) {
    const auto [first, is_new] = seen.emplace(form, child.line);
    if (!is_new) {
      fault(child, path,
            fmt::format("{} is repeated from line {}. Keep one of the two.", in_quotes(child.key), first->second));
    }
    return is_new;
  }

  void read_map(const Tree& tree, const Setting& setting, const std::string& path) {
    setting.clear();
    std::map<std::string, int> seen;
    for (const Tree& child : tree.children) {
      if (!is_first(child, fold(child.key), seen, path)) continue;
      read(child, setting.add({std::string(trim(child.key)), where(child)}), path_to(path, child.key));
    }
  }

  void read_group(const Tree& tree, const Setting& setting, const std::string& path) {
    const std::vector<Setting> members = setting.members();
    std::map<std::string, int> seen;
    for (const Tree& child : tree.children) {
      const std::string form = key_form(child.key);
      if (!is_first(child, form, seen, path_to(path, child.key))) continue;
      bool is_known = false;
      for (const Setting& member : members) {
        if (key_form(member.key) != form) continue;
        is_known = true;
        reading_.places[path_to(path, member.key)] = where(child);
        read(child, member, path_to(path, member.key));
      }
      if (!is_known) report_unknown(child, members, path);
    }
    for (const Setting& member : members) {
      if (!member.rules.required || seen.contains(key_form(member.key))) continue;
      fault(tree, path_to(path, member.key),
            fmt::format("{} is missing. Add it: {}.", path_to(path, member.key), member.help));
    }
  }

  void report_unknown(const Tree& child, const std::vector<Setting>& members, const std::string& path) {
    std::vector<std::string> keys;
    for (const Setting& member : members) {
      if (std::ranges::find(keys, member.key) == keys.end()) keys.push_back(member.key);
    }
    const std::string remedy =
        child.key.find(':') != std::string::npos ? "Put a space after the colon." : suggest(child.key, keys);
    fault(child, path,
          fmt::format("{} has no key {}. {}", path.empty() ? "the top level" : path, in_quotes(child.key), remedy));
  }

  File file_;
  Reading reading_;
  std::set<std::pair<int, std::string>> reported_;
};

}  // namespace

Reading read_yaml(const std::string& text, const File& file, const Setting& setting) {
  Reader reader(file);
  reader.read(parse_yaml(text, file.name), setting, "");
  return reader.take();
}

}  // namespace hexstock::config
