#include "cli/command.h"
#include "cli/console.h"
#include "languages/language.h"
#include "text/error.h"

namespace sudoku {
namespace {

class InitCommand : public Command {
 public:
  void declare(Arguments& arguments) override {
    arguments.text("LANGUAGE", language_, "cpp, c, java or python");
  }

  ExitCode execute() override {
    const File& starter = language_named(language_).starter;
    if (!write_new_file(starter.path, starter.bytes)) {
      throw Error({starter.path}, "the file exists already, and was left as it is");
    }
    print("Wrote " + starter.path + ". Judge it with: sudoku-judge run " + starter.path + "\n");
    return ExitCode::kSuccess;
  }

 private:
  std::string language_;
};

const Registration kInit({"init", "Write a starter file into this folder", "init cpp"},
                         std::make_unique<InitCommand>());

}  // namespace
}  // namespace sudoku
