#include "languages/execute.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <csignal>

#include "base/reply.h"
#include "languages/build.h"
#include "languages/solver_ways.h"
#include "text/strings.h"

namespace sudoku {
namespace {

constexpr std::chrono::seconds kPackageTime{5};
constexpr std::size_t kPackageMemory = 128 * kMiB;
constexpr std::size_t kFolderSize = 8 * kMiB;
constexpr int kFolderFiles = 64;
constexpr std::string_view kReplyEnd = "\ndone\n";
constexpr std::string_view kLastReply = "\nlast\n";  // Of a shared process.

fs::path current_folder(Worker& worker, const Program& program, const Input& input) {
  Digest version;
  add_files(version.add(program.data.empty() ? "" : program.key), input.files);
  return worker.run_folder(version.finish(), [&](const fs::path& folder) {
    write_files(folder, program.data);
    write_files(folder, input.files);
  });
}

void start_as_program(const Input& input, RunSpec& spec) {
  spec.environment.emplace_back("SUDOKU_JUDGE_PROGRAM=1");
  spec.keeps_errors_apart = true;
  spec.input = input.standard_input;
  spec.read_back = input.read_back;
  spec.command.insert(spec.command.end(), input.arguments.begin(), input.arguments.end());
}

// Not as arguments, which any user of the machine can see. Questions name their grids by number.
Words driver_settings(const Program& program, const Call& call) {
  Words settings;
  Words grids = {call.input.puzzle};
  Words numbers;
  if (!call.input.questions.empty()) grids.clear();
  for (const Question& question : call.input.questions) {
    const auto index = std::ranges::find(grids, question.grid) - grids.begin();
    if (index == std::ssize(grids)) grids.push_back(question.grid);
    numbers.push_back(fmt::format("{} {}", index, fmt::join(question.numbers, " ")));
  }
  const auto set = [&](const std::string& name, const std::string& value) {
    settings.push_back("SUDOKU_JUDGE_" + name + "=" + value);
  };
  const SolverWay way = way_of(call.signature);
  set("ENTRY", way.declared);
  if (!way.place.empty()) set("PLACE", way.place);
  set("PUZZLE", replace_all(join(grids, ""), ".", "0"));
  if (!numbers.empty()) set("QUESTIONS", join(numbers, " "));
  const std::string& blank = call.blank.empty() ? way.blank : call.blank;
  if (!blank.empty()) set("BLANK", blank);
  const auto entry = std::ranges::find(program.entries, call.signature, &EntryPoint::signature);
  if (entry != program.entries.end() && entry->name.ends_with(')'))
    set("CALL", replace_all(entry->name, " ", ""));
  return settings;
}

// The driver says what its packages took to load, before any of the submission's code has run.
RunResult run_with_packages(Worker& worker, RunSpec spec) {
  const RunLimits own = spec.limits;
  spec.limits.cpu += kPackageTime;
  spec.limits.wall += 2 * kPackageTime;
  spec.limits.memory += kPackageMemory;
  if (own.address_space != 0) spec.limits.address_space += 8 * kPackageMemory;
  spec.environment.push_back(
      "SUDOKU_JUDGE_CPU_MS=" +
      std::to_string(std::chrono::ceil<std::chrono::milliseconds>(own.cpu).count()));
  RunResult result = worker.run(spec);
  if (const Words spent = Pattern("^loaded ([0-9]{1,9})$").captures(result.reply); !spent.empty())
    result.cpu -= std::min(result.cpu, std::chrono::microseconds(std::stol(spent.front())));
  const bool met_timer = result.ending == Ending::kSignalled && result.code == SIGPROF;
  if (met_timer || result.cpu > own.cpu) result.ending = Ending::kCpuLimit;
  return result;
}

// As a driver would report it, and ahead of whatever error the limit caused in the program.
RunResult with_folder_limit_as_error(RunResult result) {
  if (result.ending != Ending::kFileSizeLimit && result.ending != Ending::kFileCountLimit)
    return result;
  result.reply.insert(
      0, result.ending == Ending::kFileSizeLimit
             ? fmt::format("error it wrote more than the limit of {} to files\n",
                           size_in_words(kFolderSize))
             : fmt::format("error it made more than the limit of {} files and folders\n",
                           kFolderFiles));
  result.ending = Ending::kSignalled;
  result.code = SIGXFSZ;
  return result;
}

// All but what the driver is asked.
RunSpec spec_for(const Toolchain& toolchain, Worker& worker, const Program& program,
                 const Call& call, bool is_shared) {
  const Recipe& recipe = toolchain.language().recipes.at(program.recipe);
  RunSpec spec = toolchain.base_spec(worker);
  const fs::path program_folder = worker.kept_folder(
      "program", program.key, [&](const fs::path& folder) { write_files(folder, program.files); });
  spec.folder = spec.writable = current_folder(worker, program, call.input);
  const bool has_runtime = recipe.reads_files || toolchain.links_dynamically;
  if (!has_runtime) spec.readable.clear();
  spec.readable.push_back(program_folder);
  spec.readable.insert(spec.readable.end(), recipe.readable.begin(), recipe.readable.end());
  const bool reads_files = has_runtime || call.reads_files || !call.input.files.empty();
  spec.privilege = reads_files ? Privilege::kReader : Privilege::kSealed;
  spec.limits = limits_for(toolchain.language(), call);
  if (!recipe.limits_address_space) spec.limits.address_space = 0;

  Placeholders known = toolchain.placeholders(worker);
  known.values["program"] = {program_folder};
  known.values["if_program"] = call.is_program ? Words{""} : Words{};
  known.values["if_shared"] = is_shared ? Words{""} : Words{};
  known.values["memory_mib"] = {std::to_string(call.memory / kMiB)};
  known.values["time_ms"] = {std::to_string(call.time.count())};
  spec.command = known.expand(recipe.run);
  for (std::string& variable : known.expand(recipe.environment)) {
    spec.environment.push_back(std::move(variable));
  }
  if (reads_files) spec.readable.push_back(spec.folder);
  return spec;
}

// One for each call that a shared process made; none if it broke one off, or met a limit.
std::vector<RunResult> results_of_calls(const RunResult& whole) {
  std::vector<RunResult> results;
  if (whole.changed_folder || !whole.succeeded() ||
      !whole.reply.ends_with(std::string(kReplyEnd).append(kLastReply)))
    return results;
  const auto cpu_at = [&](std::size_t size) {
    const auto found = std::ranges::lower_bound(whole.reply_times, size, {}, &ReplyTime::size);
    return found != whole.reply_times.end() ? found->cpu : whole.cpu;
  };
  for (std::size_t start = 0, end = 0;
       (end = whole.reply.find(kReplyEnd, start)) != std::string::npos; start = end) {
    end += kReplyEnd.size();
    // With the start of the process, as it would be alone.
    results.push_back({.cpu = cpu_at(0) + cpu_at(end) - cpu_at(start),
                       .memory = whole.memory,
                       .output = whole.output,
                       .reply = whole.reply.substr(start, end - start)});
  }
  return results;
}

// No limit explains why the driver did not say "started".
bool failed_to_start(const RunResult& result) {
  return (result.ending == Ending::kExited || result.ending == Ending::kSignalled) &&
         !result.reply.starts_with("started\n") && !parse_reply(result.reply).started;
}

// The same call of the starter, built by the same recipe and with the same packages.
bool starter_starts(const Toolchain& toolchain, Worker& worker, const Program& program, Call call) {
  const Build build =
      build_starter(toolchain, worker, program.recipe, program.packages, call.is_program);
  const auto* starter = std::get_if<Program>(&build);
  if (starter == nullptr || starter->entries.empty()) return false;
  call.signature = starter->entries.front().signature;
  if (!call.input.questions.empty()) call.input = {call.input.questions.front().grid};
  return parse_reply(execute_once(toolchain, worker, *starter, call).reply).started;
}

}  // namespace

RunLimits limits_for(const Language& language, const Call& call) {
  RunLimits limits;
  limits.cpu = call.time + language.allowance.time;
  limits.wall = 2 * limits.cpu + std::chrono::milliseconds(500);  // Enough for half a processor.
  limits.cpu += std::chrono::ceil<std::chrono::milliseconds>(call.overtime);
  limits.memory = call.memory + language.allowance.memory;
  // A growing array holds its old storage and twice as much again, of which it has touched half.
  limits.address_space = 3 * limits.memory + language.allowance.address_space;
  limits.stack = call.memory;
  limits.file_size = kFolderSize;
  limits.files = kFolderFiles;
  return limits;
}

RunResult execute_once(const Toolchain& toolchain, Worker& worker, const Program& program,
                       const Call& call) {
  const Recipe& recipe = toolchain.language().recipes.at(program.recipe);
  RunSpec spec = spec_for(toolchain, worker, program, call, /*is_shared=*/false);
  std::ranges::copy(call.environment, std::back_inserter(spec.environment));
  std::ranges::move(driver_settings(program, call), std::back_inserter(spec.environment));
  spec.replies_on_input = recipe.replies_on_input && !call.is_program;
  if (recipe.says_done && !call.is_program) spec.reply_end = kReplyEnd;
  if (call.is_program) start_as_program(call.input, spec);
  return with_folder_limit_as_error(call.loads_packages ? run_with_packages(worker, spec)
                                                        : worker.run(spec));
}

std::vector<RunResult> execute_together(const Toolchain& toolchain, Worker& worker,
                                        const Program& program, const std::vector<Call>& calls) {
  Call halved = calls.front();
  halved.memory /= 2;
  RunSpec spec = spec_for(toolchain, worker, program, halved, /*is_shared=*/true);
  spec.limits.cpu /= 2;
  spec.limits.wall /= 2;
  spec.reply_end = kLastReply;
  spec.environment.push_back("SUDOKU_JUDGE_SHARED_MS=" + std::to_string(halved.time.count() / 4));
  // Not in the environment, where the call on a visible grid could find the hidden ones.
  for (const Call& call : calls) {
    const std::string settings = join(driver_settings(program, call), "\n") + "\n\n";
    if (spec.input.size() + settings.size() > kKeptBytes) break;
    spec.input += settings;
  }
  return results_of_calls(worker.run(spec));
}

RunResult execute(const Toolchain& toolchain, Worker& worker, const Program& program,
                  const Call& call) {
  const auto attempt = [&] {
    try {
      return execute_once(toolchain, worker, program, call);
    } catch (const LoadError& error) {
      return RunResult{.code = EXIT_FAILURE, .output = error.what()};
    }
  };
  RunResult result = attempt();
  if (!failed_to_start(result)) return result;
  toolchain.require_intact(worker);
  if (!starter_starts(toolchain, worker, program, call)) return result;
  result = attempt();  // A fault of the host may have passed meanwhile, or may come and go.
  if (failed_to_start(result) && starter_starts(toolchain, worker, program, call)) {
    result.reply =
        "started\nerror it ended before the judge's code could start, which the starter does not\n";
  }
  return result;
}

}  // namespace sudoku
