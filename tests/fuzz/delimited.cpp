// Any bytes as a CSV or TSV file: every cell must be read, or be a fault.
#include <cstdint>
#include <tuple>

#include "io/tables/read.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace hexstock;
  Faults faults;
  faults.attempt([&] {
    const std::string text = io::decode_text({reinterpret_cast<const char*>(data), size}, "table.csv", "");
    const Table table(io::parse_delimited(text, "table.csv"), {{"id", {"name"}, true}, {"weight"}}, faults);
    std::ignore = table.warning_about(table.other_columns());
    for (const TableRow& row : table.rows()) {
      std::ignore = std::tuple(row.text("id"), row.weight("weight"), row.integer("weight"), row.chance("weight"),
                               row.number("weight"), row.boolean("weight"));
    }
  });
  return 0;
}
