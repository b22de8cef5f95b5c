#include <cstdio>
#include <exception>

#include "cli/command.h"
#include "cli/console.h"

int main(int argc, char** argv) {
  try {
    const sudoku::ExitCode code = sudoku::run_command_line(argc, argv);
    sudoku::flush_output();
    return static_cast<int>(code);
  } catch (const std::exception& error) {
    (void)std::fflush(stdout);
    sudoku::notice(error.what());
    return static_cast<int>(sudoku::ExitCode::kCannotJudge);
  }
}
