#pragma once

#include <optional>
#include <string>
#include <vector>

#include "held_call.h"
#include "host.h"
#include "run_folder.h"
#include "sandbox/run.h"

namespace sudoku {

// Makes a process's held calls on files in its place, as the worker's user: those within a
// program's RunFolder, and every open(2) where the broker stands in for Landlock. The process never
// gets to act on the path, so it gains nothing by changing one in mid-call.
class Broker {
 public:
  // `folder` is null for a process that has none.
  Broker(const Host& host, const RunSpec& spec, RunFolder* folder, pid_t child);

  CallAnswer answer(const HeldCall& call) const;

 private:
  CallAnswer act(const HeldCall& call) const;
  CallAnswer open_in_place_of_landlock(std::string path, int flags, mode_t mode) const;
  // The path without "." and "..", if it lies in the RunFolder.
  std::optional<std::string> in_folder(const std::string& path) const;

  const Host& host_;
  const RunSpec& spec_;
  RunFolder* folder_;
  pid_t child_;
  // Where the broker stands in for Landlock.
  std::vector<std::string> readable_;
  std::vector<std::string> writable_;
};

}  // namespace sudoku
