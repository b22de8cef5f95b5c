#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/issue.h"
#include "sites/times.h"

namespace sudoku {

// A source that some download has had for a student.
struct Version {
  std::uint64_t attempt = 0;
  std::string source;

  bool operator==(const Version&) const = default;
};

// What the site says of how work was handed in, in its download or on its sheet.
struct HandIn {
  std::optional<Time> time;
  // Each is 0 for work that is on time. The first is past a deadline of the student's own. The
  // second is past the class's, in the site's words, which leave out the minutes after a day.
  std::optional<std::chrono::seconds> late_by;
  std::optional<std::chrono::seconds> marked_late_by;
  bool is_draft = false;
  bool awaits_sheet = false;      // Only the site's sheet tells, and none has.
  bool deadlines_differ = false;  // Among a group's members. The rest is of the earliest.
  // Of a later upload, which has only files that the source may or may not need.
  std::optional<Time> helper_time;

  bool is_known() const { return time || late_by || marked_late_by; }
};

// All text is valid UTF-8, but it is the student's: it may hold control characters and markup.
struct Student {
  std::string id;  // Never empty, and unique in the class.
  std::string name;
  // For a gradebook to match on. "<site>:<id>" matches only that site's own column. Any other is a
  // login, a student number or an e-mail address.
  std::vector<std::string> identifiers;
  bool late = false;  // The site's own mark.
  HandIn hand_in;
  std::vector<std::string> upload_names;  // The download's, from which the feedback's is made.
  Issues issues;
  std::string origin;             // What tells this student from others of one id, in any download.
  bool origin_is_person = false;  // Another origin is then someone else, whatever the id.
  bool id_is_guess = false;       // It depends on who else is in the download.
  std::uint64_t attempt = 0;      // Higher for later work, where the site's names show that.

  // The rest is set by grading.
  std::string file;                  // The student's own name for the source that counts.
  std::string source;                // Its digest. Without one, `issues` say why.
  std::string sheet_name;            // The real name, where only the gradebook has it.
  std::optional<Time> typed_time;    // From --times.
  std::optional<Time> source_time;   // What a sheet or --times said when this source was read.
  std::optional<Time> earlier_time;  // The same, of the source before this one.
  bool vanished = false;             // Carried over from an earlier download.
  std::vector<Version> versions;     // The oldest first.
  std::string withheld_file;         // A stored source that is not judged for now.
  std::string withheld_source;

  const std::optional<Time>& handed_in() const { return typed_time ? typed_time : hand_in.time; }
};

}  // namespace sudoku
