#include "engine/order.hpp"

#include <map>
#include <set>
#include <utility>

namespace hexstock::engine {

JobGraph order_of(const std::vector<Task>& tasks) {
  struct Uses {
    std::vector<std::size_t> writer;  ///< Of the last version, if it has one.
    std::vector<std::size_t> readers;
  };
  std::map<std::string, Uses> values;
  JobGraph waits_for;
  for (std::size_t t = 0; t < tasks.size(); ++t) {
    // The user's pins come with the grid, so every task needs that.
    std::vector<std::string> inputs{key::grid.name};
    for (const InPort& port : tasks[t].stage->inputs()) {
      if (port.source == InPort::Source::value) inputs.push_back(port.name);
    }
    std::set<std::size_t> earlier;
    for (const std::string& name : inputs) {
      Uses& uses = values[name];
      earlier.insert(uses.writer.begin(), uses.writer.end());
      uses.readers.push_back(t);
    }
    for (const OutPort& port : tasks[t].stage->outputs()) {
      const Uses uses = std::exchange(values[port.name], {.writer = {t}});
      earlier.insert(uses.writer.begin(), uses.writer.end());
      earlier.insert(uses.readers.begin(), uses.readers.end());
    }
    earlier.erase(t);
    waits_for.emplace_back(earlier.begin(), earlier.end());
  }
  return waits_for;
}

}  // namespace hexstock::engine
