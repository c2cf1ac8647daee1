// Any text as a prompt file, in whichever format it seems to be: it must load and roll, or throw Error.
#include "text/prompts.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <tuple>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace hexstock;
  constexpr std::size_t kMostRolled = 4;
  try {
    const Prompts prompts = Prompts::parse({reinterpret_cast<const char*>(data), size});
    const Facts facts{{"biome", "swamp"}};
    std::vector<TableSummary> tables = prompts.tables();
    tables.resize(std::min(tables.size(), kMostRolled));
    for (const TableSummary& table : tables) {
      Trace trace;
      const Dice dice(size);
      if (prompts.roll(table.name, dice, facts, &trace) != prompts.roll(table.name, dice, facts)) std::abort();
      std::ignore = prompts.bare_references({prompts.compile('[' + table.name + ']', {})});
    }
  } catch (const Error& error) {
    // A text that runs into a limit is slow, and a corpus full of them would starve the search.
    if (std::string_view(error.what()).find("takes one text past") != std::string_view::npos) return -1;
  }
  return 0;
}
