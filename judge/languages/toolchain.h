#pragma once

#include <functional>
#include <string>

#include "languages/language.h"
#include "sandbox/worker.h"

namespace sudoku {

using Notify = std::function<void(const std::string&)>;

// On a full disk, compilers and linkers fail in more ways than their messages tell apart.
void require_room_to_build(const fs::path& folder);

// What the self-test finds out.
struct ToolSettings {
  std::string version;
  Linker linker;
  Words optional_flags;
  // The host lacks a static library, so programs load the system's as they start.
  bool links_dynamically = false;
};

void fields(auto& visit, ToolSettings& settings) {
  visit(settings.version, settings.linker.flags, settings.linker.is_prelinked,
        settings.optional_flags, settings.links_dynamically);
}

// A language together with its tools on this host.
class Toolchain : public ToolSettings {
 public:
  // Finds the tool. `notify` hears of slow preparations.
  Toolchain(const Language& language, Worker& worker, Notify notify);

  const Language& language() const { return *language_; }
  const fs::path& tool() const { return tool_; }
  // Changes with the language's folder and with any of its tools.
  const std::string& key() const { return key_; }

  // Those that are installed, fastest first.
  std::vector<Linker> linkers() const;

  // {tool}, {prefix}, {linker}, and the folders {data} and {<part>}, made when first named.
  Placeholders placeholders(Worker& worker) const;
  // What a process of this toolchain needs: its own files, and a fixed environment.
  RunSpec base_spec(Worker& worker) const;
  // Runs one compiler command in `folder`, beneath `scratch`, where it may write. A program
  // that is named without a folder is the one beside the tool, or else the system's.
  RunResult compile(Worker& worker, const Words& command, const fs::path& scratch,
                    const fs::path& folder, bool is_part = false) const;

  // Throws unless the tools, and the judge's own files on `worker`, are as they were at first.
  // Until then, neither a failure nor a built file says anything about a source.
  void require_intact(const Worker& worker) const;
  // Otherwise each is made when a source first needs it.
  void make_all_parts(Worker& worker) const;
  // Takes the parts out of the cache.
  void forget_parts() const;

 private:
  std::string current_key() const;
  std::string part_key(const std::string& name) const;
  fs::path prefix() const { return tool_.parent_path().parent_path(); }
  fs::path data(Worker& worker) const;
  fs::path part(const std::string& name, Worker& worker) const;
  fs::path make_part(const std::string& name, Worker& worker) const;

  const Language* language_;
  fs::path tool_;
  Notify notify_;
  std::string key_;
  Words own_files_;
  Words copied_files_;
  Words environment_;
};

// The real executable of the language's tool: the first on PATH that is no wrapper and that the
// worker's user can reach. Throws an Error that names the package to install.
fs::path find_tool(const Language& language, Worker& worker);

}  // namespace sudoku
