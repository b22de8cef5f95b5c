#include "languages/toolchain.h"

#include <fmt/format.h>
#include <glob.h>

#include "base/cache.h"
#include "base/environment.h"
#include "languages/distribution.h"
#include "text/error.h"

namespace sudoku {
namespace {

constexpr std::size_t kPartsCapacity = 768 * kMiB;
constexpr std::size_t kCompilerStack = 64 * kMiB;
constexpr int kCompilerThreads = 512;
// A part is the judge's own code, and a precompiled header is far larger than a program.
constexpr std::chrono::milliseconds kPartTime{120'000};
constexpr std::size_t kLargestPart = 512 * kMiB;

const Words kSystemLibraries = {"/lib",       "/lib64",           "/usr/lib",
                                "/usr/lib64", "/etc/ld.so.cache", "/dev/urandom"};

Cache parts_cache() {
  return {"parts", kPartsCapacity};
}

// An absolute `name` stays as it is.
fs::path program_path(const fs::path& tool, const fs::path& name) {
  const fs::path beside = tool.parent_path() / name;
  return fs::exists(beside) ? beside : "/usr/bin" / name;
}

Words paths_matching(const Words& wildcards) {
  Words paths;
  for (const std::string& wildcard : wildcards) {
    glob_t found{};
    ::glob(wildcard.c_str(), GLOB_NOCHECK, nullptr, &found);
    paths.insert(paths.end(), found.gl_pathv, found.gl_pathv + found.gl_pathc);
    ::globfree(&found);
  }
  return paths;
}

}  // namespace

void require_room_to_build(const fs::path& folder) {
  constexpr std::size_t kLeastRoom = 16 * kMiB;
  if (fs::space(folder).available >= kLeastRoom) return;
  throw Error(
      "a build failed while the disk of the temporary folder was nearly full; make room, or set "
      "TMPDIR");
}

Toolchain::Toolchain(const Language& language, Worker& worker, Notify notify)
    : language_(&language), tool_(find_tool(language, worker)), notify_(std::move(notify)) {
  const Placeholders known{{{"prefix", {prefix()}}, {"home", {environment_variable("HOME")}}}};
  own_files_ = paths_matching(known.expand(language.readable));
  copied_files_ = paths_matching(known.expand(language.copied_files));
  environment_ = known.expand(language.environment);
  environment_.push_back("PATH=" + tool_.parent_path().string() + ":/usr/bin:/bin");
  environment_.emplace_back("MALLOC_ARENA_MAX=1");  // Each would reserve 64 MiB of addresses.
  key_ = current_key();
}

std::string Toolchain::current_key() const {
  Digest digest;
  digest.add(language_->digest).add(tool_.string()).add(file_stamp(tool_));
  for (const Linker& one : language_->linkers)
    digest.add(file_stamp(program_path(tool_, one.tool)));
  for (const std::string& file : copied_files_) digest.add(file_stamp(file));
  return digest.finish();
}

void Toolchain::require_intact(const Worker& worker) const {
  worker.require_intact();
  if (current_key() == key_) return;
  throw Error(tool_.string() +
              ", its linker or a library was changed or removed while the judge was running");
}

std::vector<Linker> Toolchain::linkers() const {
  std::vector<Linker> installed = language_->linkers;
  std::erase_if(installed,
                [&](const Linker& one) { return !fs::exists(program_path(tool_, one.tool)); });
  return installed;
}

// A copy, since the worker's user may be unable to reach the installed one.
fs::path Toolchain::data(Worker& worker) const {
  return worker.kept_folder(language_->id + "/data", key_,
                            [&](const fs::path& folder) { write_files(folder, language_->files); });
}

Placeholders Toolchain::placeholders(Worker& worker) const {
  Placeholders known{{{"tool", {tool_}},
                      {"tool_flag", optional_flags},
                      {"prefix", {prefix()}},
                      {"home", {environment_variable("HOME")}},
                      {"linker", linker.flags}}};
  if (tool_.filename() == language_->stand_in)
    std::ranges::copy(language_->stand_in_flags, std::back_inserter(known.values["tool_flag"]));
  known.set_condition("prelinked", linker.is_prelinked);
  known.set_condition("static", !links_dynamically);
  known.fallback = [this, &worker](const std::string& name) -> std::optional<std::string> {
    if (name == "data") return data(worker);
    if (!language_->parts.contains(name)) return std::nullopt;
    return part(name, worker);
  };
  return known;
}

RunSpec Toolchain::base_spec(Worker& worker) const {
  RunSpec spec;
  spec.readable = kSystemLibraries;
  spec.readable.push_back(worker.folder() / language_->id);
  spec.readable.insert(spec.readable.end(), own_files_.begin(), own_files_.end());
  spec.environment = environment_;
  return spec;
}

RunResult Toolchain::compile(Worker& worker, const Words& command, const fs::path& scratch,
                             const fs::path& folder, bool is_part) const {
  const CompilerLimits& limits = language_->compiler_limits;
  RunSpec spec = base_spec(worker);
  spec.command = command;
  spec.command.front() = program_path(tool_, command.front());
  spec.environment.push_back("TMPDIR=" + scratch.string());
  spec.folder = folder;
  spec.writable = scratch;
  spec.privilege = Privilege::kCompiler;
  spec.limits = {.cpu = is_part ? kPartTime : limits.time,
                 .wall = is_part ? kPartTime : limits.time,
                 .memory = limits.memory,
                 .address_space = limits.address_space,
                 .stack = kCompilerStack,
                 .file_size = is_part ? kLargestPart : limits.output,
                 .threads = kCompilerThreads};
  const Stamps inputs(spec.folder);
  RunResult result = worker.run(spec);
  inputs.require_unchanged();
  require_intact(worker);
  return result;
}

std::string Toolchain::part_key(const std::string& name) const {
  return Digest().add(key_).add(name).finish();
}

void Toolchain::make_all_parts(Worker& worker) const {
  for (const auto& [name, commands] : language_->parts) {
    if (name != kPrelinkedPart || linker.is_prelinked) part(name, worker);
  }
}

void Toolchain::forget_parts() const {
  for (const auto& [name, commands] : language_->parts) parts_cache().remove(part_key(name));
}

fs::path Toolchain::part(const std::string& name, Worker& worker) const {
  const std::string key = part_key(name);
  return worker.kept_folder(language_->id + "/" + name, key, [&](const fs::path& folder) {
    const Cache cache = parts_cache();
    if (cache.get_folder(key, folder)) return;
    const Descriptor lock = cache.lock();
    if (cache.get_folder(key, folder)) return;
    // Once, though a later run may need a part that the first did not.
    if (const Cache told("notices", kMiB); !told.get(key_)) {
      notify_(fmt::format("preparing the cache for {}; later runs are quicker", language_->name));
      told.put(key_, "told");
    }
    const fs::path made = make_part(name, worker);
    cache.put_folder(key, made);
    if (!cache.get_folder(key, folder)) {
      notify_("cannot write to " + Cache::root().string() +
              ", so every run will be this slow; set XDG_CACHE_HOME to a folder with room");
      fs::copy(made, folder, fs::copy_options::recursive);
    }
    fs::remove_all(made);
  });
}

fs::path Toolchain::make_part(const std::string& name, Worker& worker) const {
  fs::path scratch = worker.fresh_scratch("part");
  Placeholders known = placeholders(worker);
  known.values["out"] = {scratch};
  known.values["data"] = {data(worker)};
  known.fallback = nullptr;  // A part cannot use another.
  for (const Words& command : language_->parts.at(name)) {
    const RunResult result =
        compile(worker, known.expand(command), scratch, scratch, /*is_part=*/true);
    if (!result.succeeded()) {
      require_room_to_build(scratch);
      throw Error(fmt::format("{} cannot build the judge's own {} code; reinstall '{}'\n{}",
                              tool_.string(), language_->name, host_package(language_->package),
                              result.output));
    }
  }
  return scratch;
}

}  // namespace sudoku
