#include "sandbox/layers.h"

#include "text/strings.h"

namespace sudoku {

std::vector<std::string> Layers::names() const {
  std::vector<std::string> active = {"rlimits"};
  if (seccomp) active.emplace_back("seccomp");
  if (landlock > 0) active.emplace_back("landlock");
  if (broker) active.emplace_back("broker");
  if (own_uid) active.emplace_back("uid");
  return active;
}

std::string Layers::weakness() const {
  std::vector<std::string> gaps;
  if (!seccomp) gaps.emplace_back("system calls cannot be filtered (no seccomp)");
  if (!confines_files()) gaps.emplace_back("files cannot be confined (no Landlock, and not root)");
  return list_in_words(gaps);
}

}  // namespace sudoku
