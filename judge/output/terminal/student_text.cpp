#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "base/durations.h"
#include "output/issue_text.h"
#include "output/overview.h"
#include "output/score_note.h"
#include "output/terminal/grid_drawing.h"
#include "output/terminal/reports.h"
#include "output/terminal/run_text.h"
#include "text/printable.h"
#include "text/strings.h"

namespace sudoku {
namespace {

constexpr std::size_t kEveryLine = std::numeric_limits<std::size_t>::max();
constexpr std::size_t kQuotedLines = 12;

std::string score_text(const Grade& grade, const Suite& suite) {
  std::string text = grade.final_points
                         ? fmt::format("Score: {} of {}\n", points_text(*grade.final_points),
                                       points_text(max_points(suite)))
                         : "No score yet.\n";
  for (const auto& [words, points] : score_steps(grade))
    text += fmt::format("  {:<28} {:>7}\n", words, points);
  if (!grade.adjustment.comment.empty())
    text += "\nYour instructor writes:\n" + behind_margin(grade.adjustment.comment, kEveryLine);
  return text + "\n";
}

std::string groups_text(const Grade& grade, const Judgement& judgement, const Suite& suite) {
  if (!grade.score) return "";
  std::size_t width = 0;
  for (const GroupScore& tally : grade.score->groups) width = std::max(width, tally.name.size());
  std::string text;
  for (const GroupScore& tally : grade.score->groups) {
    const Group& group = suite.group(tally.name);
    text +=
        fmt::format("{:<{}}  {:>2} of {:>2} solved  {:>5} of {} points{}{}{}\n", tally.name, width,
                    tally.passed, tally.grids, points_text(tally.points), points_text(tally.weight),
                    group.hidden ? ", hidden" : "", group.extra_credit ? ", extra credit" : "",
                    group.scoring == Scoring::kAllOrNothing ? ", all or nothing" : "");
    if (const std::string note = score_note(tally); !note.empty()) text += folded(note, "  ", "  ");
    if (const std::string failures = failures_in_words(judgement, tally.name); !failures.empty()) {
      text += fmt::format("{:<{}}  ({})\n", "", width, replace_all(failures, "\u00d7", "x"));
    }
  }
  if (judgement.preparation.compiled) return text + "\n";
  const Preparation& preparation = judgement.preparation;
  return text + "\nIt could not be built:\n" +
         behind_margin(preparation.details.empty() ? preparation.message : preparation.details,
                       kEveryLine) +
         "\n";
}

std::string sources_text(const Submission& submission, const Style& style) {
  FileSet files = submission.helpers;
  files.insert(files.begin(), submission.source);
  std::string text;
  for (const File& file : files) {
    text += style.strong(printable(file.path)) + "\n";
    int number = 0;
    for (const std::string_view line : split_lines(file.bytes))
      text += fmt::format("{:>4} | {}\n", ++number, printable(line));
    text += "\n";
  }
  return text;
}

std::string verdicts_text(const Judgement& judgement, const Suite& suite) {
  std::string text;
  for (const auto& [test, outcome] : judgement.cases) {
    const bool ran = outcome.verdict != Verdict::kSkipped && !outcome.is_presumed();
    text += fmt::format("{:<32} {:<22}{}{}\n", case_title(test), verdict_in_words(outcome.verdict),
                        ran ? fmt::format("{:>7.1f} ms", in_milliseconds(outcome.cpu)) : "",
                        suite.group(test.group).hidden ? "  hidden" : "");
  }
  return text + "\n";
}

std::string failure_text(const CaseResult& failure, const Style& style) {
  const auto& [test, outcome] = failure;
  std::vector<GridPanel> panels = {{"puzzle", mark_puzzle(test.puzzle)}};
  if (outcome.answer)
    panels.push_back({"the answer", mark_answer(test.puzzle, *outcome.answer), true});
  return failure_headline(failure, style) +
         behind_margin(join(outcome.frames, "\n"), kQuotedLines) + draw_grids(panels, style) +
         (outcome.output.empty() ? ""
                                 : "It printed:\n" + behind_margin(outcome.output, kQuotedLines));
}

}  // namespace

std::string advice_for_student(const Feedback& feedback, const Suite& suite) {
  const CaseResult* failure = first_visible_failure(feedback.judgement, suite);
  if (failure != nullptr) {
    const Advice advice{feedback.diagnosis,
                        {"echo", to_line(failure->test.puzzle), "|", "./judge run",
                         printable(shell_word(feedback.grade.student.file)), "--grid -"}};
    return advice_text(*failure, advice, {});
  }
  if (feedback.judgement.first_failure() == nullptr) return "";
  const auto& mistake = feedback.diagnosis.mistake;
  return (mistake ? folded(mistake->title + ". " + mistake->sentence) : "") +
         folded(std::string("It solves every grid that can be shown here. ") +
                (feedback.stress_may_help
                     ? "To find one that it fails on, try './judge run YOUR_FILE --stress 1000'."
                     : "It fails only on grids that have no solution."));
}

std::string run_score_text(const Grade& grade, const Suite& suite) {
  if (!grade.score)
    return folded("No score: " + printable(describe(grade.student.issues, Severity::kNoScore)) +
                  ".");
  return groups_text(grade, {.preparation = {.compiled = true}}, suite) +
         fmt::format("Score: {} of {}\n", points_text(grade.score->points),
                     points_text(grade.score->max_points));
}

std::string feedback_text(const Suite& suite, const Feedback& feedback) {
  const Grade& grade = feedback.grade;
  const Student& student = grade.student;
  std::string text = folded("Sudoku feedback for " + printable(student.name) +
                            (student.file.empty() ? "" : ", on " + printable(student.file)));
  text +=
      "This is a report in plain text, whatever the file is called.\n\n" + score_text(grade, suite);
  if (has_issue(student.issues, IssueKind::kJudgeFault)) {
    text += "The judge had a fault of its own, which says nothing about your program.\n";
  } else if (!grade.score) {
    text += folded("What was handed in could not be judged: " +
                   printable(describe(student.issues, Severity::kNoScore)) + ".");
  } else {
    text += groups_text(grade, feedback.judgement, suite) + advice_for_student(feedback, suite);
  }
  const std::string notes = describe(student.issues, Severity::kNote);
  return notes.empty() ? text
                       : text + "\n" + folded("About your upload: " + printable(notes) + ".");
}

std::string student_text(const ClassResults& results, const StudentResults& student,
                         const fs::path& folder, const Style& style) {
  const Grade& grade = student.grade;
  const Suite& suite = results.graded_suite.suite;
  std::string text = style.strong(student_label(grade)) + "\n";
  if (const auto& time = grade.student.handed_in())
    text += "Handed in at " + time_text(*time) + ".\n";
  if (const std::string days = late_days_in_words(grade); !days.empty())
    text += "It counts as " + days + " late.\n";
  text += behind_margin(note_on(grade), kEveryLine) + "\n" + score_text(grade, suite) +
          groups_text(grade, student.judgement, suite);
  if (student.submission) text += sources_text(*student.submission, style);
  if (!student.judgement.preparation.compiled) return text;
  text += "Judged by calling\n" + behind_margin(student.judgement.preparation.signature, 2) +
          verdicts_text(student.judgement, suite);
  if (const auto& mistake = student.diagnosis.mistake)
    text += folded(mistake->title + ". " + mistake->sentence) + "\n";
  for (const CaseResult& result : student.judgement.cases) {
    if (!result.outcome.failed()) continue;
    text += failure_text(result, style) + style.strong("Replay it:") + "\n  " +
            replay_command(folder, grade.student, result.test) + "\n\n";
  }
  return text;
}

}  // namespace sudoku
