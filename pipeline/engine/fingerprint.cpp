#include "engine/fingerprint.hpp"

#include "core/dice.hpp"

namespace hexstock::engine {
namespace {

void add_files(const Setting& setting, const Job& job, Fingerprint& parts) {
  if (setting.file != nullptr && !setting.file->name.empty()) parts[setting.file->name] = job.digest(setting);
  if (setting.shape == Setting::Shape::scalar) return;
  for (const Setting& member : setting.members()) add_files(member, job, parts);
}

}  // namespace

Fingerprint fingerprint_of(const Step& step, const Job& job, const Values& values, std::int64_t seed) {
  Fingerprint parts = {{"the built-in tables", job.built_ins}};
  parts["the list of stages"] = combine(digest_of(join(step.hex_columns, ",")), static_cast<std::uint64_t>(step.work));
  for (const Setting& setting : step.stage->settings().members()) {
    parts[step.info().section + '.' + setting.key] = digest_of(show(setting));
    add_files(setting, job, parts);
  }
  const auto add_input = [&](InPort::Source source, const std::string& name) {
    Digest& part = parts[source == InPort::Source::value ? "the " + name : "hand edits"];
    part = combine(part, values.digest(name_of(source, name)));
  };
  for (const InPort& port : step.stage->inputs()) {
    if (port.name == key::dice.name) {
      parts["the seed"] = seed;
    } else {
      add_input(port.source, port.name);
    }
  }
  // When a pin goes, the stage must give that cell again, even if it never reads the pin.
  for (const std::string& column : step.hex_columns) add_input(InPort::Source::hex_pins, column);
  for (const Layer& layer : step.info().layers) add_input(InPort::Source::row_pins, layer.name);
  return parts;
}

}  // namespace hexstock::engine
