// Any text as a config with a setting of every kind: it must be read, or give faults.
#include <cstdint>

#include "config/reader.hpp"

namespace hexstock {
namespace {

struct Inner {
  Length size;
  Die die;
  std::map<Name, Chance> chances;

  void fields(Fields& f) {
    f("size", size, "", required());
    f("die", die, "");
    f("chances", chances, "");
  }
};

struct Outer {
  enum class Side : std::uint8_t { left, right };

  std::int64_t seed = 0;
  int count = 0;
  double share = 0;
  bool on = false;
  Side side = Side::left;
  std::vector<std::string> words;
  std::optional<Inner> inner;
  std::vector<Inner> others;

  void fields(Fields& f) {
    f("seed", seed, "");
    f("count", count, "", between(0, 100));
    f("share", share, "");
    f("on", on, "");
    f("side", side, "", one_of({"left", "right"}));
    f("words", words, "");
    f("inner", inner, "");
    f("others", others, "");
  }
};

}  // namespace
}  // namespace hexstock

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace hexstock;
  Faults().attempt([&] {
    Outer settings;
    config::read_yaml({reinterpret_cast<const char*>(data), size}, {.name = "world.yaml"}, describe(settings));
    show(describe(settings));
  });
  return 0;
}
