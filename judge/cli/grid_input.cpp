#include "cli/grid_input.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/descriptor.h"
#include "base/files.h"
#include "cli/console.h"
#include "text/error.h"

namespace sudoku {
namespace {

class GridInput {
 public:
  explicit GridInput(const std::string& argument)
      : name_(input_name(argument)),
        file_(argument == "-" ? ::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                              : ::open(argument.c_str(), O_RDONLY | O_CLOEXEC)) {
    struct stat status {};
    if (!file_ || ::fstat(file_.get(), &status) != 0) throw read_error(name_);
    refuse_over_limit(static_cast<std::size_t>(status.st_size));
    if (::isatty(file_.get()) != 0) notice("type or paste the grid, then press Ctrl-D");
  }

  std::string_view next() {
    ssize_t got = 0;
    while ((got = ::read(file_.get(), buffer_.data(), buffer_.size())) < 0) {
      if (errno != EINTR) throw read_error(name_);
    }
    refuse_over_limit(total_ += static_cast<std::size_t>(got));
    return {buffer_.data(), static_cast<std::size_t>(got)};
  }

 private:
  void refuse_over_limit(std::size_t size) const {
    if (size <= kLargestGridInput) return;
    throw Error({name_}, "the file is over the limit of " + size_in_words(kLargestGridInput));
  }

  std::string name_;
  std::string buffer_ = std::string(64 * kKiB, '\0');
  Descriptor file_;
  std::size_t total_ = 0;
};

}  // namespace

std::string input_name(const std::string& argument) {
  return argument == "-" ? "standard input" : argument;
}

void for_each_grid(const std::string& argument, const GridSink& take) {
  GridInput input(argument);
  const GridCounts counts = stream_grids([&] { return input.next(); }, input_name(argument), take);
  if (counts.unmarked_solution != 0) {
    notice(
        fmt::format("{}:{}: this grid solves the one on line {}, and is read as a puzzle too; to "
                    "have it passed over, put it after its puzzle and write 'solution:' before it",
                    input_name(argument), counts.unmarked_solution, counts.its_puzzle));
  }
  if (counts.rows_without_grid > 0) {
    notice(fmt::format("{}:{}: this row holds no puzzle, so it is left out{}", input_name(argument),
                       counts.first_without_grid,
                       counts.rows_without_grid > 1
                           ? fmt::format(" ({} such rows in all)", counts.rows_without_grid)
                           : ""));
  }
  if (counts.passed_over == 0) return;
  notice(fmt::format(
      "{}:{}: this grid is a solution or a saved game, so it is not read as a puzzle{}",
      input_name(argument), counts.first_passed_over,
      counts.passed_over > 1 ? fmt::format(" ({} such grids in all)", counts.passed_over) : ""));
}

std::vector<ReadGrid> read_grids(const std::string& argument) {
  std::vector<ReadGrid> grids;
  for_each_grid(argument, [&](const ReadGrid& read) { grids.push_back(read); });
  return grids;
}

std::string read_grid_input(const std::string& argument) {
  GridInput input(argument);
  std::string bytes;
  for (auto chunk = input.next(); !chunk.empty(); chunk = input.next()) bytes += chunk;
  return bytes;
}

}  // namespace sudoku
