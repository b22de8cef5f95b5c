#include <array>
#include <map>

#include "grading/store.h"
#include "text/strings.h"

// The part of Store that is about students.
namespace sudoku {
namespace {

// By severity.
constexpr std::array<std::string_view, 4> kIssueRemarks = {"problem", "doubt", "warning", "note"};

std::string version_text(const Version& version) {
  return std::to_string(version.attempt) + " " + version.source;
}

std::optional<Version> parse_version(std::string_view text) {
  const std::vector<std::string_view> words = split(text, ' ');
  const auto attempt = words.size() == 2 ? parse_number<std::uint64_t>(words[0]) : std::nullopt;
  if (!attempt) return std::nullopt;
  return Version{*attempt, std::string(words[1])};
}

}  // namespace

void Store::save_students(const std::vector<Student>& students) {
  const std::scoped_lock lock(mutex_);
  database_.run_script("DELETE FROM students; DELETE FROM remarks");
  for (const Student& student : students) {
    const auto remark = [&](std::string_view kind, const std::string& text) {
      if (!text.empty())
        database_.run("INSERT INTO remarks VALUES (?, ?, ?)", student.id, kind, text);
    };
    std::string problem;
    for (const Issue& issue : student.issues) {
      if (issue.severity == Severity::kNoScore && problem.empty()) {
        problem = issue_to_store(issue);
      } else {
        remark(kIssueRemarks.at(static_cast<std::size_t>(issue.severity)), issue_to_store(issue));
      }
    }
    database_.run("INSERT INTO students VALUES (?, ?, ?, ?, ?, ?, ?)", student.id, student.name,
                  student.late, student.vanished, problem, student.file, student.source);
    for (const std::string& identifier : student.identifiers) remark("identifier", identifier);
    for (const Version& version : student.versions) remark("version", version_text(version));
    for (const std::string& name : student.upload_names) remark("upload_name", name);
    const auto& [time, late_by, marked_late_by, is_draft, awaits_sheet, deadlines_differ,
                 helper_time] = student.hand_in;
    if (time) remark("handed_in", time_text(*time));
    if (late_by) remark("late_seconds", std::to_string(late_by->count()));
    if (marked_late_by) remark("marked_late_seconds", std::to_string(marked_late_by->count()));
    if (is_draft) remark("draft", "1");
    if (awaits_sheet) remark("awaits_sheet", "1");
    if (deadlines_differ) remark("deadlines_differ", "1");
    if (helper_time) remark("helper_time", time_text(*helper_time));
    if (student.source_time) remark("source_time", time_text(*student.source_time));
    if (student.typed_time) remark("typed_time", time_text(*student.typed_time));
    if (student.earlier_time) remark("earlier_time", time_text(*student.earlier_time));
    remark("sheet_name", student.sheet_name);
    remark("origin", student.origin);
    remark("withheld_file", student.withheld_file);
    remark("withheld_source", student.withheld_source);
  }
  database_.run(
      "DELETE FROM files WHERE source NOT IN "
      "(SELECT source FROM students UNION SELECT text FROM remarks WHERE kind = "
      "'withheld_source')");
}

std::vector<Student> Store::students() {
  const std::scoped_lock lock(mutex_);
  std::map<std::string, Student> by_id;
  for (Query row =
           database_.query("SELECT id, name, late, file, source, vanished, problem FROM students");
       row.next();) {
    Student student{.id = row.text(),
                    .name = row.text(),
                    .late = row.flag(),
                    .file = row.text(),
                    .source = row.text(),
                    .vanished = row.flag()};
    if (const std::string problem = row.text(); !problem.empty()) {
      student.issues.push_back(stored_issue(problem, Severity::kNoScore));
    }
    by_id[student.id] = student;
  }
  for (Query row = database_.query("SELECT * FROM remarks ORDER BY rowid"); row.next();) {
    const auto found = by_id.find(row.text());
    if (found == by_id.end()) throw database_.damage();
    Student& student = found->second;
    const std::string kind = row.text();
    const std::string text = row.text();
    if (const auto* issue = std::ranges::find(kIssueRemarks, kind); issue != kIssueRemarks.end()) {
      student.issues.push_back(
          stored_issue(text, static_cast<Severity>(issue - kIssueRemarks.begin())));
    }
    if (kind == "identifier") student.identifiers.push_back(text);
    if (kind == "version") student.versions.push_back(intact(parse_version(text)));
    if (kind == "upload_name") student.upload_names.push_back(text);
    const auto seconds = [&] {
      return std::chrono::seconds(intact(parse_number<std::int64_t>(text)));
    };
    if (kind == "handed_in") student.hand_in.time = intact(parse_time(text));
    if (kind == "late_seconds") student.hand_in.late_by = seconds();
    if (kind == "marked_late_seconds") student.hand_in.marked_late_by = seconds();
    if (kind == "draft") student.hand_in.is_draft = true;
    if (kind == "awaits_sheet") student.hand_in.awaits_sheet = true;
    if (kind == "deadlines_differ") student.hand_in.deadlines_differ = true;
    if (kind == "helper_time") student.hand_in.helper_time = intact(parse_time(text));
    if (kind == "source_time") student.source_time = intact(parse_time(text));
    if (kind == "typed_time") student.typed_time = intact(parse_time(text));
    if (kind == "earlier_time") student.earlier_time = intact(parse_time(text));
    if (kind == "sheet_name") student.sheet_name = text;
    if (kind == "origin") student.origin = text;
    if (kind == "withheld_file") student.withheld_file = text;
    if (kind == "withheld_source") student.withheld_source = text;
  }
  std::vector<Student> students;
  students.reserve(by_id.size());
  for (auto& [id, student] : by_id) students.push_back(std::move(student));
  return students;
}

void Store::note_marks(const std::map<std::string, Adjustment>& adjustments,
                       const std::vector<Student>& students) {
  for (const Student& student : students) {
    const auto found = adjustments.find(student.id);
    if (found == adjustments.end()) continue;
    const std::string digest = found->second.digest() + " ";
    Adjustment bare = found->second;
    bare.comment.clear();
    const std::string noted = setting("mark:" + student.id);
    const std::string numbers = setting("mark_numbers:" + student.id);
    if (numbers != bare.digest()) set("mark_numbers:" + student.id, bare.digest());
    if (noted.starts_with(digest)) continue;
    // Taking a comment away confirms no mark. Release 1.0 did not store the numbers apart.
    const bool is_same_mark = !noted.empty() && found->second.comment.empty() &&
                              (numbers.empty() || numbers == bare.digest());
    set("mark:" + student.id,
        digest + (is_same_mark ? noted.substr(noted.find(' ') + 1) : student.source));
  }
}

bool Store::changed_since_mark(const Student& student, const Adjustment& adjustment) {
  const std::string digest = adjustment.digest() + " ";
  const std::string noted = setting("mark:" + student.id);
  return noted.starts_with(digest) && noted != digest + student.source;
}

void Store::copy_marks_from(Store& other) {
  for (Query row = other.database_.query("SELECT * FROM settings WHERE name LIKE 'mark%:%'");
       row.next();) {
    const std::string name = row.text();
    database_.run("INSERT OR IGNORE INTO settings VALUES (?, ?)", name, row.text());
  }
}

void Store::save_source(const std::string& digest, const Submission& submission) {
  const std::scoped_lock lock(mutex_);
  if (database_.query("SELECT 1 FROM files WHERE source = ?", digest).next()) return;
  int position = 0;
  const auto save = [&](const std::string& path, const std::string& content) {
    database_.run("INSERT INTO files VALUES (?, ?, ?, ?, ?)", digest, position++,
                  submission.language->id, path, content);
  };
  database_.transaction([&] {
    save(submission.inner_path(), submission.source.bytes);
    for (const File& helper : submission.helpers) save(helper.path, helper.bytes);
  });
}

Submission Store::source(const std::string& digest) {
  const std::scoped_lock lock(mutex_);
  Query row = database_.query(
      "SELECT path, content, language FROM files WHERE source = ? ORDER BY position", digest);
  if (!row.next()) throw database_.damage();
  const File source{row.text(), row.text()};
  Submission submission = stored_submission(language_named(row.text()), source);
  while (row.next()) submission.helpers.push_back({row.text(), row.text()});
  return submission;
}

std::map<std::string, std::string> Store::toolchains() {
  const std::scoped_lock lock(mutex_);
  std::map<std::string, std::string> by_language;
  for (Query row = database_.query("SELECT DISTINCT language, toolchain FROM assessments "
                                   "JOIN files USING (source) WHERE fault = ''");
       row.next();) {
    const std::string language = row.text();
    by_language[language] = row.text();
  }
  return by_language;
}

ReportedById Store::reported() {
  const std::scoped_lock lock(mutex_);
  ReportedById scores;
  for (Query row = database_.query("SELECT * FROM reported"); row.next();) {
    const std::string id = row.text();
    scores[id] = {row.text(), row.real_or_null(), row.real()};
  }
  return scores;
}

void Store::save_reported(const ReportedById& scores) {
  const std::scoped_lock lock(mutex_);
  database_.transaction([&] {
    database_.run("DELETE FROM reported");
    for (const auto& [id, score] : scores) {
      database_.run("INSERT INTO reported VALUES (?, ?, ?, ?)", id, score.name, score.points,
                    score.max_points);
    }
  });
}

}  // namespace sudoku
