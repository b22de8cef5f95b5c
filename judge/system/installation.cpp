#include "system/installation.h"

#include "text/error.h"

namespace sudoku {
namespace {

fs::path installed(const fs::path& relative) {
  static const fs::path folder = fs::read_symlink("/proc/self/exe").parent_path();
  // The executable is in the root itself, in bin, or in libexec/sudoku-judge.
  for (const fs::path& root : {folder, folder.parent_path(), folder.parent_path().parent_path()}) {
    std::error_code missing;
    fs::path found = fs::canonical(root / relative, missing);
    if (!missing) return found;
  }
  throw Error("the installation is incomplete: there is no " + relative.string() + " beside " +
              folder.string());
}

}  // namespace

fs::path data_path(std::string_view name) {
  return installed(fs::path("share/sudoku-judge") / name);
}

fs::path helper_path(std::string_view name) {
  return installed(fs::path("libexec/sudoku-judge") / name);
}

}  // namespace sudoku
