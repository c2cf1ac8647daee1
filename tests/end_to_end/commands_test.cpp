#include <gmock/gmock.h>

#include <filesystem>

#include "end_to_end/world.hpp"

namespace hexstock::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

TEST(Commands, PrintHelpAndVersionAsResults) {
  EXPECT_THAT(hexstock({"--help"}).out, AllOf(HasSubstr("init"), HasSubstr("run"), HasSubstr("reroll")));
  EXPECT_THAT(hexstock({"run", "--help"}).out, HasSubstr("--dry-run"));
  EXPECT_THAT(hexstock({"--version"}).out, StartsWith("hexstock "));
}

TEST(Commands, ExitWithTwoOnBadUsage) {
  for (const Words& words : std::vector<Words>{{},
                                               {"dance"},
                                               {"run"},
                                               {"run", "world.yaml", "--seed", "soon"},
                                               {"run", "world.yaml", "--threads", "0"},
                                               {"run", "world.yaml", "--only", "hexfil"},
                                               {"lock", "world.yaml"},
                                               {"init", "here", "--template", "moon"}}) {
    const Exit exit = hexstock(words);
    EXPECT_EQ(exit.status, 2) << exit.err;
    EXPECT_EQ(exit.out, "");
  }
}

TEST(Commands, ExitWithOneWhenTheConfigIsNotThere) {
  const Exit exit = hexstock({"run", TempFolder().path("world.yaml")});
  EXPECT_EQ(exit.status, 1);
  EXPECT_THAT(exit.err, HasSubstr("hexstock init"));
}

TEST(Init, NeverOverwritesAFile) {
  const World world(World::Template{"small"});
  world.write("tables/hexfill.csv", "mine");
  std::filesystem::remove(world.config());
  const Exit exit = hexstock({"init", world.path(), "--template", "small"});
  EXPECT_EQ(exit.status, 1);
  EXPECT_EQ(world.read("tables/hexfill.csv"), "mine");
  EXPECT_FALSE(std::filesystem::exists(world.config()));
}

}  // namespace
}  // namespace hexstock::test
