#include "rig/rig.h"

#include <grp.h>
#include <unistd.h>

#include <nlohmann/json.hpp>

#include "base/environment.h"
#include "text/error.h"
#include "text/strings.h"

namespace sudoku {
namespace {

constexpr uid_t kNobody = 65534;
constexpr int kCannotPrepare = 126;

void open_to_all(const fs::path& folder) {
  fs::permissions(folder, fs::perms{0755});
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    fs::permissions(entry, fs::perms{0755});
  }
}

std::string grid_lines(std::size_t count) {
  std::string lines;
  for (std::size_t empty = 1; empty <= count; ++empty) {
    for (std::size_t cell = 0; cell < 81; ++cell) {
      lines += cell < empty ? "." : std::to_string((cell / 9 * 3 + cell / 27 + cell) % 9 + 1);
    }
    lines += "\n";
  }
  return lines;
}

}  // namespace

Rig::Rig(User user, Kernel kind)
    : kernel(kind), uid_(user == User::kUnprivileged && ::geteuid() == 0 ? kNobody : ::geteuid()) {
  // The checkout may be closed to other users.
  if (uid_ != ::geteuid()) {
    for (const char* part : {"sudoku-judge", "libexec", "share"}) {
      fs::copy(build_root() / part, folder_ / part, fs::copy_options::recursive);
    }
    program_ = folder_ / "sudoku-judge";
    extra.environment["XDG_CACHE_HOME"] = folder_ / "cache";
  }
  make_folders(temporary());
  set_limits("20", 64);
  open_to_all(folder());
  fs::permissions(temporary(), fs::perms::all);
  if (::chown(folder().c_str(), uid_, -1) != 0) throw errno_error("cannot hand over the rig");
}

void Rig::become_user() const {
  if (uid_ != ::geteuid() &&
      (::setgroups(0, nullptr) != 0 || ::setgid(uid_) != 0 || ::setuid(uid_) != 0)) {
    ::_exit(kCannotPrepare);
  }
}

void Rig::set_limits(const std::string& seconds, int mebibytes) const {
  write_file(folder_ / "suite/problem.yaml",
             "format: 1\ngroups: {main: {weight: 1}}\nlimits: {time_seconds: " + seconds +
                 ", memory_mib: " + std::to_string(mebibytes) + "}\n" +
                 environment_variable("SUDOKU_JUDGE_TEST_SUITE_KEYS"));
}

std::vector<std::string> Rig::command(std::vector<std::string> arguments) const {
  arguments.insert(arguments.begin(), program_);
  return arguments;
}

std::vector<std::string> Rig::run_command(const std::string& file_name, const std::string& source,
                                          std::size_t grids) const {
  for (const auto& [name, text] :
       {std::pair{file_name, source}, {"suite/grids", grid_lines(grids)}}) {
    write_file(folder_ / name, text);
    fs::permissions(folder_ / name, fs::perms{0644});
  }
  std::vector<std::string> words = {"run",    file_name,     "--testcases",  "suite",
                                    "--grid", "suite/grids", "--all",        "--jobs",
                                    "1",      "--json",      "--no-warnings"};
  if (!diagnoses) words.emplace_back("--no-diagnosis");
  return command(words);
}

Launch Rig::launch() const {
  Launch launch{.folder = folder(), .environment = extra.environment};
  launch.environment.emplace("TMPDIR", temporary());
  launch.before_exec = [this] {
    become_user();
    if (!imitate(kernel)) ::_exit(kCannotPrepare);
    if (extra.before_exec) extra.before_exec();
  };
  return launch;
}

Judged Rig::run(const std::string& file_name, const std::string& source, std::size_t grids) const {
  Judged judged{Process(run_command(file_name, source, grids), launch()).wait()};
  if (judged.process.out.empty()) return judged;
  const auto json = nlohmann::json::parse(judged.process.out);
  judged.verdict = json.at("verdict");
  judged.message = json.at("message");
  judged.compiler_output = json.at("compiler_output");
  judged.layers = join(json.at("sandbox"), " ");
  for (const auto& one : json.at("cases")) {
    judged.cases.push_back({one.at("verdict"), one.at("message"), one.value("output", ""),
                            one.value("repeated", false)});
  }
  return judged;
}

bool has_user_namespaces() {
  const Launch as_user{.folder = "/", .before_exec = [] {
                         if (::geteuid() == 0 && ::setuid(kNobody) != 0) ::_exit(kCannotPrepare);
                       }};
  return Process({"unshare", "--map-root-user", "--mount", "true"}, as_user).wait().status == 0;
}

}  // namespace sudoku
