#include <benchmark/benchmark.h>

#include <string>

#include "stocking/clocks.hpp"
#include "text/prompts.hpp"

namespace hexstock::test {
namespace {

/// One roll on a prompt table of this many lines.
void roll_on_table(benchmark::State& state) {
  std::string file = ">>word\n";
  for (int line = 0; line < state.range(0); ++line) file += "word " + std::to_string(line) + '\n';
  const Prompts prompts = Prompts::parse(file);
  const Prompt prompt = prompts.compile("[word]", {});
  std::uint64_t seed = 0;
  while (state.KeepRunning()) benchmark::DoNotOptimize(prompts.expand(prompt, Dice(++seed)));
}
BENCHMARK(roll_on_table)->Arg(5)->Arg(20)->Arg(50)->Arg(500)->Arg(5000);

/// Hexfill's first pass over one slot, which leaves about five of this many entries to race.
void sift_entries(benchmark::State& state) {
  stocking::Keys entries;
  for (int entry = 0; entry < state.range(0); ++entry) entries.add(Dice(entry).bits());
  const double share = 5 / static_cast<double>(state.range(0));
  std::vector<std::uint32_t> found;
  std::uint64_t slot = 0;
  while (state.KeepRunning()) {
    entries.find_low_rolls(Dice().with(++slot).bits(), share, found);
    benchmark::DoNotOptimize(found);
  }
}
BENCHMARK(sift_entries)->Arg(500)->Arg(5000);

}  // namespace
}  // namespace hexstock::test
