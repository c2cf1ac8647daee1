#include "cli/project.hpp"

#include <fmt/chrono.h>
#include <fmt/core.h>

#include <filesystem>

#include "cli/sections.hpp"
#include "config/paths.hpp"
#include "core/save_file.hpp"
#include "core/seal.hpp"
#include "engine/update.hpp"
#include "engine/watched_world.hpp"
#include "io/maps/disk_maps.hpp"
#include "io/store/geopackage.hpp"
#include "io/tables/read.hpp"
#include "play/travel/rules.hpp"
#include "publish/qgis/qgis.hpp"
#include "stages/list.hpp"

namespace hexstock::cli {
namespace {

using io::Access;

bool is_on_disk(const std::filesystem::path& path) {
  std::error_code unknown;
  return std::filesystem::exists(path, unknown);
}

File config_file(std::string path) {
  if (const auto inside = std::filesystem::path(path) / "world.yaml"; is_on_disk(inside))
    path = inside.generic_string();
  if (std::error_code unknown; std::filesystem::is_directory(path, unknown)) {
    throw Error({.file = path},
                "there is no world.yaml in this folder. Name the config, or make one with hexstock init.");
  }
  if (!is_on_disk(path)) throw Error({.file = path}, "there is no such config. Make one with hexstock init.");
  return {.name = std::filesystem::path(path).filename().string(), .path = path};
}

void gather_files(const Setting& setting, std::vector<Setting>& files) {
  if (setting.file != nullptr && !setting.file->is_built_in()) files.push_back(setting);
  if (setting.shape == Setting::Shape::scalar) return;
  for (const Setting& member : setting.members()) gather_files(member, files);
}

bool is_map(const Setting& file) { return file.type == "map file"; }

/// The QGIS project that is there: empty when there is none, and nothing when the user has changed it.
std::optional<std::string> our_project(const std::string& path) {
  if (!is_on_disk(path)) return "";
  std::string stored = io::read_text({.name = path, .path = path}, "");
  return has_unbroken_seal(stored) ? std::optional(std::move(stored)) : std::nullopt;
}

void offer_project(const std::string& path, const std::string& project) {
  if (const auto stored = our_project(path); stored && *stored != project) save_file(path, project);
}

}  // namespace

Project::Project(const std::string& config_path, const std::string& output_path)
    : file_(config_file(config_path)),
      text_(io::read_text(file_, "")),
      stages_(all_stages()),
      settings_(config::describe_config(top_, all_sections(stages_))),
      reading_(config::read_yaml(text_, file_, settings_)),
      output_(output_path.empty() ? config::resolve_path(top_.output, file_) : output_path),
      files_(top_.encoding, top_.edition),
      maps_(std::make_unique<io::DiskMaps>()) {
  if (!fold(output_).ends_with(".gpkg")) {
    reading_.faults.add(
        output_path.empty() ? reading_.places["output"] : Location{},
        fmt::format("the output is {}. Give it a name that ends in .gpkg, which QGIS needs.", in_quotes(output_)));
  }
  refuse_output_as_input();
}

Project::~Project() = default;

std::vector<Setting> Project::file_settings() const {
  std::vector<Setting> files;
  gather_files(settings_, files);
  return files;
}

void Project::refuse_output_as_input() {
  for (const Setting& setting : file_settings()) {
    std::error_code differs;
    if (!std::filesystem::equivalent(setting.file->path, output_, differs)) continue;
    reading_.faults.add(setting.file->where,
                        fmt::format("{} is the output too, and Hexstock never writes an input. Choose "
                                    "another output, or keep that layer in a file of its own.",
                                    in_quotes(setting.file->name)));
  }
}

std::vector<std::string> Project::input_paths() const {
  std::vector<std::string> paths = {file_.path};
  for (const Setting& setting : file_settings()) {
    std::ranges::move(is_map(setting) ? io::files_of_map(setting.file->path) : std::vector{setting.file->path},
                      std::back_inserter(paths));
  }
  return paths;
}

void Project::read_section(const std::string& section, Setting settings) const {
  reading_.faults.throw_if_any();
  config::TopLevel top;
  settings.key = section;
  // The other sections have passed already, and are unknown to this reading.
  config::read_yaml(text_, file_, config::describe_config(top, {settings}));
}

Context Project::context(const std::string& section) const {
  const auto where = [this, section](const std::string& key) {
    for (const std::string& path : {fmt::format("{}.{}", section, key), section}) {
      if (const auto place = reading_.places.find(path); place != reading_.places.end()) return place->second;
    }
    return Location{.file = file_.name};
  };
  return {.files = &files_, .maps = maps_.get(), .where = where};
}

engine::Job Project::job() {
  engine::Job job{.stages = &stages_,
                  .seed = top_.seed,
                  .faulty_sections = reading_.faulty,
                  .faults = reading_.faults,
                  .built_ins = files_.digest_of_built_ins(),
                  .config_name = file_.name,
                  .config_text = digest_of(text_),
                  .time = fmt::format("{:%FT%TZ}", fmt::gmtime(std::time(nullptr)))};
  for (const auto& [path, place] : reading_.places) job.sections.insert(path);
  job.context = [this](const std::string& section) { return context(section); };
  job.digest = [this](const Setting& setting) {
    if (!is_map(setting)) return digested_.emplace_back(*setting.file, files_.digest(*setting.file)).second;
    Digest digest = 0;
    for (const std::string& path : io::files_of_map(setting.file->path))
      digest = combine(digest, io::digest_of_file(path));
    return digest;
  };
  return job;
}

engine::WorldInStore::Remake Project::remaker() const {
  return [this](const engine::Store& store) {
    Project twin(file_.path, output_);
    return engine::remake_values(twin.job(), store);
  };
}

void Project::require_unchanged_files() const {
  for (const auto& [file, digest] : digested_) {
    if (files_.digest(file) != digest)
      throw Error({.file = file.name}, "was saved during the run. Nothing was changed. Run again.");
  }
}

engine::Report Project::check() {
  io::GeoPackage nowhere("", Access::create);
  engine::Job checking = job();
  Context of_travel = context("travel");
  if (has_section("travel") && reading_.faults.empty()) {
    play::travel::Settings travel;
    read_section("travel", describe(travel));
    checking.faults.attempt([&] { read_rules(travel, of_travel); });
  }
  engine::Report report = engine::update(checking, {.dry_run = true, .makes_every_cell = true}, nowhere);
  std::ranges::move(of_travel.remarks.warnings, std::back_inserter(report.warnings));
  return report;
}

engine::Report Project::run(const engine::Request& request) {
  // A faulty config ends here, with the faults in its tables too, and before its output is touched.
  if (!reading_.faults.empty()) return check();
  if (request.keep_stored_seed) require_world();
  const bool is_imagined = request.dry_run && !io::GeoPackage::holds_anything(output_);
  io::GeoPackage store(is_imagined ? "" : output_, request.dry_run && !is_imagined ? Access::read : Access::create);
  engine::Report report = engine::update(job(), request, store);
  const std::string project_path = std::filesystem::path(output_).replace_extension(".qgs").string();
  if (request.dry_run || (!report.wrote && is_on_disk(output_) && is_on_disk(project_path))) return report;

  require_unchanged_files();
  const std::string file_name = std::filesystem::path(output_).filename().string();
  std::optional<std::string> stored = "";
  // A QGIS project that cannot be read gets its warning below.
  Faults().attempt([&] { stored = our_project(project_path); });
  const auto with_name = [&](const std::string& project) { return digest_of(stored ? file_name + project : ""); };
  engine::WatchedWorld world(store, remaker());
  if (world.answers_as_before(with_name(stored.value_or("")))) {
    store.commit();
    return report;
  }
  for (const auto& [layer, style] : publish::layer_styles(world, declared_layers())) store.offer_style(layer, style);
  const std::string project = sealed(publish::qgis_project(world, declared_layers(), file_name));
  if (report.wrote) world.save_questions(with_name(project));
  store.commit();
  try {
    offer_project(project_path, project);
  } catch (const Error& error) {
    report.warnings.emplace_back(error.what());
  }
  return report;
}

void Project::require_world() const {
  if (io::GeoPackage::holds_anything(output_)) return;
  reading_.faults.throw_if_any();
  throw Error({.file = output_}, fmt::format("there is no world yet. Make it with: hexstock run {}", file_.path));
}

std::unique_ptr<StoredWorld> Project::open_world() const {
  require_world();
  return std::make_unique<engine::WorldInStore>(std::make_unique<io::GeoPackage>(output_, Access::read), remaker());
}

std::unique_ptr<engine::WorldNearby> Project::open_nearby() const {
  require_world();
  return std::make_unique<engine::WorldNearby>(std::make_unique<io::GeoPackage>(output_, Access::read), remaker(),
                                               stages_);
}

std::vector<std::string> Project::warn_of_new_edits() const {
  const std::vector<std::string> layers = engine::layers_with_new_edits(stages_, io::GeoPackage(output_, Access::read));
  if (layers.empty()) return {};
  return {
      fmt::format("{} has edits in {} that no run has taken up yet, so what follows from them is missing here. "
                  "First do: hexstock run {}",
                  output_, join(layers, ", "), file_.path)};
}

std::vector<engine::Step> Project::history() const {
  require_world();
  const io::GeoPackage store(output_, Access::read);
  std::vector<engine::Step> steps;
  for (std::int64_t number = engine::last_step(store); auto step = engine::load_step(store, number); --number) {
    steps.push_back(std::move(*step));
  }
  return steps;
}

engine::Report Project::amend(const std::function<engine::Action(const StoredWorld&)>& choose) {
  require_world();
  io::GeoPackage store(output_, Access::write);
  engine::Report report = engine::amend(job(), choose(engine::WorldInStore(store, remaker())), store);
  store.commit();
  return report;
}

}  // namespace hexstock::cli
