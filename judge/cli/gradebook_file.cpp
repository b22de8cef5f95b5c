#include "cli/gradebook_file.h"

#include <fmt/format.h>

#include "cli/console.h"
#include "cli/results_folder.h"
#include "output/csv/grades.h"
#include "output/terminal/terminal.h"
#include "text/printable.h"
#include "text/strings.h"

namespace sudoku {
namespace {

const std::string kFilledSetting = "gradebook";
const std::string kDigestSetting = "gradebook_digest";

std::string filled_name(const KeptSheet& sheet) {
  const std::string extension = fs::path(sheet.name).extension();
  return "gradebook" + (extension.empty() ? ".csv" : extension);
}

void refuse_users_own_file(Store& store, const std::string& name) {
  if (store.setting(kFilledSetting) != name && fs::exists(store.folder() / name))
    throw in_the_way(store.folder() / name);
}

// A sheet with old scores must not lie ready to be uploaded, and one that a person edited is kept.
void clear_earlier(Store& store, const std::string& name) {
  const fs::path earlier = fs::path(store.setting(kFilledSetting)).filename();
  const fs::path file = store.folder() / earlier;
  if (earlier.empty() || !fs::exists(file)) return;
  const std::string digest = store.setting(kDigestSetting);
  if (!digest.empty() && digest != digest_of_file(file)) {
    set_aside(file, "it was edited after it was filled; marks go in adjustments.csv");
  } else if (name.empty()) {
    set_aside(file, "the results keep no sheet; pass --gradebook to fill it again");
  } else if (earlier != name) {
    fs::remove(file);
  }
}

}  // namespace

void GradebookFile::declare(Arguments& arguments) {
  arguments.text("--gradebook CSV", file_, "The course site's own sheet, to fill in; remembered");
  arguments.text("--column TITLE", column_,
                 "The sheet's column to fill, if several fit; remembered");
}

void GradebookFile::read(const fs::path& results, const std::string& code_page) {
  if (file().empty()) {
    if (!column_.empty()) throw Error("--column needs --gradebook");
    return;
  }
  std::string earlier;
  sheet_ = {file().filename(), read_file(file_, kLargestSheet), code_page};
  if (std::error_code absent; fs::exists(Store::file_in(results), absent)) {
    Store store(results, Store::Access::kRead);
    const KeptSheet kept = store.kept_sheet();
    earlier = kept.column;
    // The filled copy lacks rows and columns, so it stands for the sheet that it was made from.
    if (!kept.bytes.empty() && store.setting(kDigestSetting) == digest_of_bytes(sheet_.bytes))
      sheet_ = {kept.name, kept.bytes, code_page.empty() ? kept.code_page : code_page};
  }
  gradebook_.emplace(Sheet(sheet_.bytes, file_, sheet_.code_page), ColumnChoice{column_, earlier});
  sheet_.column = gradebook_->column_title();
  sheet_.site = gradebook_->site();
}

KnownIds GradebookFile::ids(const fs::path& results) const {
  KeptSheet kept = sheet_;
  if (std::error_code absent; file_.empty() && fs::exists(Store::file_in(results), absent))
    kept = Store(results, Store::Access::kRead).kept_sheet();
  KnownIds ids;
  if (kept.bytes.empty()) return ids;
  const Sheet sheet(kept.bytes, kept.name, kept.code_page);
  std::optional<std::size_t> column;
  for (const SheetRow& row : sheet.rows()) {
    if (column) ids.emplace(trim(row[*column]));
    for (std::size_t place = 0; !column && place < row.cells.size(); ++place) {
      if (to_lower(row[place]) == "id") column = place;
    }
  }
  return ids;
}

void GradebookFile::check(Store& store) const {
  if (!gradebook_) return;
  refuse_users_own_file(store, filled_name(sheet_));
  if (column_.empty() && gradebook_->may_hold_other_grades() &&
      store.kept_sheet().column != sheet_.column) {
    throw Error({file_}, "the column already holds grades; to fill it, pass --column " +
                             shell_word(printable(sheet_.column)));
  }
}

bool GradebookFile::keep(Store& store, std::vector<Student>& students) const {
  if (!file_.empty()) store.keep_sheet(sheet_);
  if (gradebook_) gradebook_->complete(students);
  return gradebook_.has_value();
}

std::optional<GradebookFile::Filled> GradebookFile::fill(Store& store,
                                                         const ClassResults& results) {
  const KeptSheet sheet = store.kept_sheet();
  const std::string name = sheet.bytes.empty() ? "" : filled_name(sheet);
  if (!name.empty()) refuse_users_own_file(store, name);
  clear_earlier(store, name);
  store.set(kFilledSetting, name);
  if (name.empty()) return std::nullopt;
  const Gradebook gradebook(Sheet(sheet.bytes, sheet.name, sheet.code_page), {sheet.column});
  FilledGradebook filled = gradebook.fill(gradebook_entries(results));
  store.set(kDigestSetting, digest_of_bytes(filled.bytes));
  write_if_changed(store.folder() / name, filled.bytes);
  std::string summary = fmt::format("Filled {} of the column '{}'.\n",
                                    counted(filled.filled, "row"), printable(sheet.column));
  if (!gradebook.upload_help().empty()) summary += folded(gradebook.upload_help());
  return Filled{name, summary, std::move(filled.issues)};
}

}  // namespace sudoku
