#include "cli/command.h"

int main(int argc, char** argv) {
  return sudoku::exit_code_of([&] { return sudoku::run_command_line(argc, argv); });
}
