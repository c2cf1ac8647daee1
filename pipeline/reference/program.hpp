#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace hexstock::reference {

/// A positional argument or an option.
struct Parameter {
  enum class Kind : std::uint8_t { flag, word, file, folder };

  std::string name;  ///< "CONFIG", "--seed", "-n"
  std::string help;
  std::string placeholder;
  Kind kind = Kind::word;
  bool is_required = false;
  bool repeats = false;
  std::vector<std::string> choices;

  [[nodiscard]] bool is_option() const { return name.starts_with('-'); }
  /// "--hex HEX..."
  [[nodiscard]] std::string form() const;
  /// The help, and the choices when there are any.
  [[nodiscard]] std::string meaning() const;
};

struct Usage {
  std::string name;
  std::string help;
  std::vector<Parameter> parameters;

  /// What follows its name: "CONFIG --to PATH [OPTIONS]"
  [[nodiscard]] std::string synopsis() const;
};

/// The command line, as plain data.
struct Program {
  std::string version;
  std::vector<Usage> commands;
};

}  // namespace hexstock::reference
