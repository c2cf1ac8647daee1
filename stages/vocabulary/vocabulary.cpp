#include "core/stage.hpp"
#include "stocking/settings.hpp"
#include "text/prompts.hpp"

// The built-in hexfill table brings the prompt tables that it rolls on. A table of the user's own does not get them,
// so that a name which its prompt files lack is an error, and not a roll on words that they never chose.
namespace hexstock::stages::vocabulary {
namespace {

using Settings = stocking::HexfillSettings;

struct Inputs {
  In<Prompts> prompts;

  void fields(Reads& f, const Settings& /*settings*/) { f(key::prompts, prompts); }
};

struct Outputs {
  Prompts prompts;

  void fields(Writes& f) { f(key::prompts, prompts); }
};

Outputs add_words(const Settings& /*settings*/, const Inputs& in, Context& context) {
  std::vector<PromptFile> files;
  for (const char* name : {"prompts/words.txt", "prompts/wilds.txt"}) {
    files.push_back({.name = name, .text = context.files->text(File::built_in(name)), .is_built_in = true});
  }
  return {in.prompts->with(files)};
}

}  // namespace

std::unique_ptr<Stage> stage() {
  return make_stage<Settings, Inputs, Outputs>({
      .info = {.name = "vocabulary", .section = "hexfill", .help = "The words of the built-in hexfill table"},
      .run = add_words,
      .is_wanted = [](const Settings& settings) { return settings.table.is_built_in(); },
  });
}

}  // namespace hexstock::stages::vocabulary
