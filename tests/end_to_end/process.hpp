#pragma once

#include <sys/types.h>

#include <string>
#include <string_view>
#include <vector>

#include "support/fixtures.hpp"

namespace hexstock::test {

using Words = std::vector<std::string>;

struct Exit {
  int status = 0;  ///< 128 and the signal, when one killed it.
  std::string out;
  std::string err;
};

/// A program that runs beside the test, and is killed if the test ends first.
class Process {
 public:
  explicit Process(Words command);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  void signal(int number) const;
  /// Writes to its standard input.
  void say(std::string_view line) const;
  /// Waits until it has printed `text` that many times, on either stream. Throws if it ends or a minute passes first.
  void await(std::string_view text, int times = 1);
  [[nodiscard]] bool has_ended();
  Exit wait();

 private:
  TempFolder streams_;
  pid_t pid_ = 0;
  int input_ = -1;
  int status_ = -1;
};

/// The command line that runs the program under test.
Words hexstock_command(Words arguments);
Exit hexstock(Words arguments);

/// The path of a file of the source tree.
std::string source_file(const std::string& name);

}  // namespace hexstock::test
