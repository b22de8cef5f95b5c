#include "cli/report_writer.h"

#include <fmt/format.h>

#include <csignal>

#include "base/digest.h"
#include "cli/console.h"
#include "cli/results_folder.h"
#include "output/csv/grades.h"
#include "output/html/pages.h"
#include "output/terminal/reports.h"
#include "text/printable.h"
#include "text/strings.h"

namespace sudoku {
namespace {

const std::string kFilledSetting = "gradebook";
const std::string kDigestSetting = "gradebook_digest";
const std::string kColumnSetting = "gradebook_column";

std::string digest_of_sheet(std::string_view bytes) {
  return Digest().add(bytes).finish();
}

std::string filled_column(const fs::path& results) {
  if (std::error_code absent; !fs::exists(Store::file_in(results), absent)) return "";
  Store store(results, Store::Access::kRead);
  return store.setting(kColumnSetting);
}

double percent_in(std::string_view text) {
  const std::optional<double> percent =
      parse_number<double>(text.substr(0, text.size() - (text.ends_with('%') ? 1 : 0)));
  if (percent && *percent >= 0 && *percent <= 100) return *percent;
  throw Error("--late-penalty: '" + excerpt(text, 40) + "' is not a percentage from 0 to 100");
}

std::optional<LocalTime> due_time_in(const std::string& text) {
  const std::optional<LocalTime> time = parse_iso_time(text);
  if (time || text == "none") return time;
  throw Error("--due: '" + excerpt(text, 40) +
              "' is not a time such as '2026-09-20 23:59', or 'none'");
}

}  // namespace

void ReportWriter::declare(Arguments& arguments) {
  arguments.text("--out DIR", folder_, "The folder for the results and reports");
  arguments.require("--out");
  arguments.text("--gradebook CSV", sheet_, "The course site's own sheet, to be filled in");
  arguments.text("--column TITLE", column_,
                 "The sheet's column to fill, if several fit; remembered");
  arguments.text("--encoding NAME", encoding_, "The code page of the sheets, such as cp1251");
  arguments.text("--due TIME", due_, "The deadline, such as '2026-09-20 23:59'; remembered");
  arguments.text("--late-penalty PERCENT", late_penalty_,
                 "Of the maximum, for each day begun; remembered");
}

void ReportWriter::begin() {
  // A limit on file sizes should read as a full disk, and not end the program without a word.
  (void)std::signal(SIGXFSZ, SIG_IGN);
  if (!sheet_.empty())
    gradebook_.emplace(Sheet(read_file(sheet_, kLargestSheet), sheet_, encoding_),
                       ColumnChoice{column_, filled_column(folder())});
  if (sheet_.empty() && !column_.empty()) throw Error("--column needs --gradebook");
  if (!due_.empty()) due_time_in(due_);
  if (!late_penalty_.empty()) percent_in(late_penalty_);
}

void ReportWriter::store_late_policy(Store& store) const {
  if (due_.empty() && late_penalty_.empty()) return;
  LatePolicy policy = store.late_policy();
  if (!due_.empty()) policy.due = due_time_in(due_);
  if (!late_penalty_.empty()) policy.percent = percent_in(late_penalty_);
  store.all_or_nothing([&] { store.save_late_policy(policy); });
}

std::string ReportWriter::filled_name() const {
  const std::string extension = sheet().extension();
  return "gradebook" + (extension.empty() ? ".csv" : extension);
}

void ReportWriter::check_sheet(Store& store) const {
  const fs::path filled = folder() / filled_name();
  if (gradebook_ && store.setting(kFilledSetting) != filled_name() && fs::exists(filled)) {
    throw in_the_way(filled);
  }
  if (gradebook_ && column_.empty() && gradebook_->may_hold_other_grades() &&
      store.setting(kColumnSetting) != gradebook_->column_title()) {
    throw Error({sheet_}, "the column already holds grades; to fill it, pass --column " +
                              shell_word(printable(gradebook_->column_title())));
  }
}

// The file is read again, since the instructor may have edited it while the class was judged.
Adjustments ReportWriter::prepare_students(Store& store) const {
  const fs::path file = Adjustments::file_in(folder());
  Adjustments adjustments(file, encoding_);
  std::vector<Student> students = store.students();
  store.all_or_nothing([&] {
    store.note_marks(adjustments.by_student(students), students);
    if (!gradebook_) return;
    gradebook_->complete(students);
    store.save_students(students);
  });
  store_late_policy(store);
  if (store.grading_run().shard.is_whole() && !fs::exists(fs::symlink_status(file))) {
    write_atomically(file, Adjustments::blank_file(students));
  }
  return adjustments;
}

// A sheet with old scores must not lie ready to be uploaded, and one that a person edited is kept.
void ReportWriter::remove_stale_gradebook(Store& store, const ClassResults& results) const {
  const fs::path earlier = fs::path(store.setting(kFilledSetting)).filename();
  const fs::path file = folder() / earlier;
  if (earlier.empty() || !fs::exists(file) || (!gradebook_ && results.changes.empty())) return;
  const std::string digest = store.setting(kDigestSetting);
  if (!digest.empty() && digest != digest_of_sheet(read_start(file, fs::file_size(file)))) {
    set_aside(file, "it was edited after it was filled");
  } else if (!gradebook_ || earlier != filled_name()) {
    fs::remove(file);
    if (!gradebook_) {
      notice("removed " + file.string() +
             ", as scores have moved; pass --gradebook to fill it again");
    }
  }
  if (!gradebook_) store.set(kFilledSetting, "");
}

ExitCode ReportWriter::write(Store& store, int jobs) const {
  const fs::path feedback = folder() / "feedback";
  const fs::path students = folder() / "students";
  make_folders(feedback);
  make_folders(students);
  const Adjustments adjustments = prepare_students(store);
  const ClassResults results = read_results(
      store, adjustments, jobs, [&](const ClassResults& whole, const StudentResults& one) {
        const Suite& suite = whole.graded_suite.suite;
        write_if_changed(feedback / one.grade.page, feedback_page(suite, Feedback(one, suite)));
        write_if_changed(students / one.grade.page, student_page(suite, one, folder()));
      });
  remove_stale_files(folder(), results);
  remove_stale_gradebook(store, results);

  std::vector<std::string> names = {"index.html", "grades.csv", "feedback/", "students/"};
  if (results.grading_run.shard.is_whole()) names.emplace_back("adjustments.csv");
  std::optional<FilledGradebook> filled;
  if (gradebook_) {
    filled = gradebook_->fill(gradebook_entries(results));
    store.set(kFilledSetting, filled_name());
    store.set(kDigestSetting, digest_of_sheet(filled->bytes));
    store.set(kColumnSetting, gradebook_->column_title());
    write_if_changed(folder() / filled_name(), filled->bytes);
    names.push_back(filled_name());
  }
  const Issues sheet_issues = filled ? filled->issues : Issues();
  write_if_changed(folder() / "index.html", index_page(results, sheet_issues));
  write_if_changed(folder() / "grades.csv", grades_csv(results));

  print(class_text(results, sheet_issues));
  if (filled) {
    print(fmt::format("Filled {} of the column '{}'.\n", counted(filled->filled, "row"),
                      printable(gradebook_->column_title())));
    if (!gradebook_->upload_help().empty()) print(folded(gradebook_->upload_help()));
  }
  print(folded(fmt::format("In {}: {}.", printable(folder_), printable(list_in_words(names)))));
  // Only once they have been shown do moved scores count as known.
  flush_output();
  store.save_reported(results.scores());
  if (!results.has_fault()) return ExitCode::kSuccess;
  notice("a fault of the judge left students without a score; fix it and 'grade' again");
  return ExitCode::kCannotJudge;
}

}  // namespace sudoku
