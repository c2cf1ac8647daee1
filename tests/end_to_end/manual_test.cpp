#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>

#include "end_to_end/process.hpp"

namespace hexstock::test {
namespace {

/// The page's blocks of shell commands, one after the other.
std::string commands_in(const std::string& page) {
  std::ifstream lines(source_file(page));
  std::string script;
  bool is_inside = false;
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("```")) {
      is_inside = line == "```sh";
    } else if (is_inside) {
      script += line + '\n';
    }
  }
  return script;
}

TEST(Manual, ShowsCommandsThatWork) {
  const std::string program_folder = std::filesystem::path(hexstock_command({}).front()).parent_path();
  for (const char* page : {"README.md", "docs/tutorial.md", "docs/reruns.md"}) {
    const TempFolder folder;
    const std::string script = commands_in(page);
    ASSERT_NE(script, "") << page;
    const Exit exit =
        Process({"bash", "-exc", "cd \"$0\"; PATH=$1:$PATH\n" + script, folder.path(), program_folder}).wait();
    EXPECT_EQ(exit.status, 0) << page << '\n' << exit.err;
  }
}

}  // namespace
}  // namespace hexstock::test
