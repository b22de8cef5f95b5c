#pragma once

namespace sudoku {

// Every later release must open this format.
constexpr int kResultsFormat = 1;
constexpr int kResultsApplicationId = 0x53444B4A;  // "SDKJ".

// Flags are 0 or 1, positions count from 0, and absent text is empty. A puzzle is 81 characters
// with '.' for an empty cell. Text that is not UTF-8 is a BLOB. Students can share a source, so
// stored messages call it __submission__.<extension>. An issue is stored as its id (see
// base/issue_kinds.h) and its values, each followed by the byte 0x1F, or else as a plain sentence.
//
// Each run replaces these tables. It is finished when every source of its shard has an assessment.
// A source belongs to shard 1 + (its digest's first seven hexadecimal digits mod N).
//   settings     seed, shard, download, site, chosen_site, suite (its path, or "installed"), layers
//                (the sandbox's), rules (a digest of the assignment), time_limit_ms,
//                memory_limit_bytes, timeouts_per_group, roster, due, late_penalty, late_days,
//                has_times, gradebook_name, _bytes, _encoding, _column and _site (the sheet as it
//                was given), gradebook and gradebook_digest (the filled one), grades_digests (of
//                the last two grades.csv), written_by ("grade" or "report"), mark:<id> (digests of
//                a mark and of the source that it was for), and mark_numbers:<id> (a digest of the
//                mark without its comment)
//   groups       the graded groups
//   grids        their grids, as disguised
//   students     those of all shards, with either `problem`, or `file` and `source` (a digest)
//   remarks      on a student. The kinds are identifier, upload_name and sheet_name; handed_in,
//                late_seconds, marked_late_seconds, draft, awaits_sheet, deadlines_differ and
//                helper_time (see HandIn in sites/student.h); typed_time, source_time and
//                earlier_time; the issues problem,
//                doubt, warning and note; origin (what tells namesakes apart); withheld_file and
//                withheld_source (a kept source in a language that the suite does not take); and
//                version (the site's number for an attempt, or 0, and its source; oldest first)
//   strays       entries that are nobody's, and what is amiss in the suite
//   files        those of each source, as UTF-8; position 0 has the entry point
//   assessments  each source that this run has got to: either `fault`, or the other columns
//   skipped      the positions of the grids that do not count for a source
//   reported     the students in the last complete reports; `score` may be NULL
//
// These are kept between runs. A fault of the judge never reaches programs or outcomes.
//   disguises      by a key of the puzzle and its group's rules
//   programs       by a digest of the source, driver, language, toolchain, entry rules and limits
//   outcomes       `purpose` is "grade", or a diagnosis's basis for its small puzzle. `frames` has
//                  a line each, and `answer` is a wrong one, as rows of space-separated values.
//                  `answered` is 1 with such an answer, plus 2 if it denied that there is one. A
//                  time-out with a `cpu_us` of 0 was given without a run
//   diagnoses      `basis` is a digest of the failure that it explains. `trouble` says why it is
//                  incomplete, and it is then tried again. Its warnings are the rows "basis/0" on
//   culprit_lines  the lines that a diagnosis points to
constexpr const char* kResultsSchema = R"sql(
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE groups (
  position INTEGER PRIMARY KEY, name TEXT NOT NULL, weight REAL NOT NULL,
  all_or_nothing INTEGER NOT NULL, hidden INTEGER NOT NULL, extra_credit INTEGER NOT NULL);
CREATE TABLE grids (
  position INTEGER PRIMARY KEY, group_name TEXT NOT NULL, name TEXT NOT NULL,
  puzzle TEXT NOT NULL);
CREATE TABLE disguises (key TEXT PRIMARY KEY, puzzle TEXT NOT NULL);

CREATE TABLE students (
  id TEXT PRIMARY KEY, name TEXT NOT NULL, late INTEGER NOT NULL, vanished INTEGER NOT NULL,
  problem TEXT NOT NULL, file TEXT NOT NULL, source TEXT NOT NULL);
CREATE TABLE remarks (student TEXT NOT NULL, kind TEXT NOT NULL, text TEXT NOT NULL);
CREATE TABLE strays (path TEXT NOT NULL, reason TEXT NOT NULL);
CREATE TABLE files (
  source TEXT NOT NULL, position INTEGER NOT NULL, language TEXT NOT NULL, path TEXT NOT NULL,
  content TEXT NOT NULL, PRIMARY KEY (source, position));

CREATE TABLE programs (
  id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, compiled INTEGER NOT NULL,
  signature TEXT NOT NULL, message TEXT NOT NULL, details TEXT NOT NULL);
CREATE TABLE outcomes (
  program INTEGER NOT NULL, purpose TEXT NOT NULL, puzzle TEXT NOT NULL, verdict TEXT NOT NULL,
  message TEXT NOT NULL, error TEXT NOT NULL, frames TEXT NOT NULL, output TEXT NOT NULL,
  output_cut INTEGER NOT NULL, answered INTEGER NOT NULL, answer TEXT NOT NULL,
  cpu_us INTEGER NOT NULL, memory_bytes INTEGER NOT NULL, repeated INTEGER NOT NULL,
  PRIMARY KEY (program, purpose, puzzle));
CREATE TABLE diagnoses (
  program INTEGER NOT NULL, basis TEXT NOT NULL, mistake TEXT NOT NULL,
  mistake_title TEXT NOT NULL, mistake_sentence TEXT NOT NULL, culprit TEXT NOT NULL,
  culprit_sentence TEXT NOT NULL, culprit_detail TEXT NOT NULL, trouble TEXT NOT NULL,
  PRIMARY KEY (program, basis));
CREATE TABLE culprit_lines (
  program INTEGER NOT NULL, basis TEXT NOT NULL, position INTEGER NOT NULL, file TEXT NOT NULL,
  line INTEGER NOT NULL, function TEXT NOT NULL, text TEXT NOT NULL,
  PRIMARY KEY (program, basis, position));

CREATE TABLE assessments (
  source TEXT PRIMARY KEY, fault TEXT NOT NULL, program INTEGER, toolchain TEXT NOT NULL,
  basis TEXT NOT NULL);
CREATE TABLE skipped (source TEXT NOT NULL, grid INTEGER NOT NULL, PRIMARY KEY (source, grid));
CREATE TABLE reported (
  id TEXT PRIMARY KEY, name TEXT NOT NULL, score REAL, max_score REAL NOT NULL);
)sql";

}  // namespace sudoku
