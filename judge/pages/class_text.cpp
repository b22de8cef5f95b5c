#include <fmt/format.h>

#include "pages/overview.h"
#include "pages/pages.h"
#include "report/terminal.h"
#include "text/strings.h"

namespace sudoku {
namespace {

std::string moves_text(const std::vector<Move>& moves) {
  if (moves.empty()) return "";
  std::string text = "Scores that moved:\n";
  for (const Move& move : moves) {
    text += fmt::format("  {}: {} -> {}\n", student_label(move), reported_in_words(move.before),
                        reported_in_words(move.after));
  }
  return text + "\n";
}

// A reason may quote a student's file names, so it stands behind the margin.
std::string concerns_text(const std::vector<Concern>& concerns) {
  constexpr std::size_t kMostReasonLines = 6;
  if (concerns.empty()) return "";
  std::string text = "Needs your attention:\n";
  for (const Concern& concern : concerns) {
    for (const Subject& subject : concern.subjects) text += "  " + subject.label + "\n";
    text += behind_margin(concern.reason, kMostReasonLines);
  }
  return text + "\n";
}

std::string totals_text(const ClassResults& results) {
  const Statistics statistics = statistics_of(results);
  const Shard& shard = results.sitting.shard;
  std::string text = fmt::format(
      "{}{}: {} with a score, {} without.\n", counted(results.standings.size(), "student"),
      shard.is_whole() ? "" : " in shard " + shard.text(), statistics.points.size(),
      results.standings.size() - statistics.points.size());
  if (statistics.points.empty()) return text;
  return text + fmt::format("Out of {}: median {}, mean {}, {} with full marks.\n",
                            points_text(max_points(results.terms.suite)),
                            points_text(statistics.median), points_text(statistics.mean),
                            statistics.full_marks);
}

}  // namespace

std::string class_text(const ClassResults& results, const FilledGradebook* gradebook) {
  return moves_text(results.moves) + concerns_text(concerns_of(results, gradebook)) +
         totals_text(results);
}

}  // namespace sudoku
