#include "gradebook/csv.h"
#include "pages/overview.h"
#include "pages/pages.h"
#include "text/printable.h"
#include "text/strings.h"

namespace sudoku {
namespace {

void add_grades_row(CsvWriter& csv, const Standing& standing, const Suite& suite) {
  const Student& student = standing.entrant.student;
  const std::optional<Score>& score = standing.score;
  csv.text(printable(student.id))
      .text(printable(student.name))
      .number(score ? std::optional(score->points) : std::nullopt)
      .number(max_points(suite))
      .text(score ? verdict_id(standing.verdict) : "")
      .text(note_on(standing))
      .text(student.late ? "yes" : "")
      .text(standing.language != nullptr ? standing.language->id : "")
      .text(printable(standing.entrant.file))
      .text("feedback/" + standing.page);
  for (std::size_t group = 0; group < suite.groups.size(); ++group) {
    csv.number(score ? std::optional(score->groups[group].points) : std::nullopt);
  }
  csv.end_row();
}

std::string comment_for_student(const Standing& standing) {
  if (!standing.score) return "";
  std::vector<std::string> groups;
  for (const GroupScore& group : standing.score->groups) {
    groups.push_back(group.name + " " + std::to_string(group.passed) + " of " +
                     std::to_string(group.grids));
  }
  const std::string solved = "Grids solved: " + join(groups, ", ") + ".";
  return standing.summary.empty() ? solved : solved + " First failure: " + standing.summary;
}

}  // namespace

std::string grades_csv(const ClassResults& results) {
  const Suite& suite = results.terms.suite;
  CsvWriter csv;
  for (const char* title : {"id", "name", "score", "max_score", "verdict", "note", "late",
                            "language", "file", "feedback"}) {
    csv.text(title);
  }
  for (const Group& group : suite.groups) csv.text("score:" + group.name);
  csv.end_row();
  for (const Standing& standing : results.standings) add_grades_row(csv, standing, suite);
  return csv.bytes();
}

std::vector<Mark> gradebook_marks(const ClassResults& results) {
  std::vector<Mark> marks;
  for (const Standing& standing : results.standings) {
    const Student& student = standing.entrant.student;
    marks.push_back({student.identifiers, student.name,
                     standing.score ? std::optional(standing.score->points) : std::nullopt,
                     max_points(results.terms.suite), comment_for_student(standing)});
  }
  return marks;
}

}  // namespace sudoku
