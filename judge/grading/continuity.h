#pragma once

#include <vector>

#include "grading/records.h"

// What a stored class means for the next download of it.
namespace sudoku {

// An id can depend on who else is in a download, as "a~2" does. Whoever is stored keeps theirs,
// unless the download corrects it, and nobody else gets it.
void keep_stored_ids(std::vector<Student>& stored, std::vector<Student>& students);

std::size_t count_missing(const std::vector<Student>& stored, const std::vector<Student>& students);

// A site may offer only the latest upload, such as a report that followed the program.
void keep_stored_source(const Student& stored, Student& student);

// What an earlier gradebook or --times said still holds, but a time only for the same source.
void keep_sheet_facts(const Student& stored, Student& student);

// After a sheet or --times was read. A later one that comes without a download may tell of work
// that the results do not have yet.
void note_source_time(Student& student, bool came_with_download);

// A site may offer only the latest upload, such as a forgotten file that followed the program. If
// that solves nothing and the stored source had points, a person decides.
void note_replaced_work(const Student& stored, const ReportedById& reported, Student& student);

// A stored source that today's rules refuse is in no download, so it is put aside and not lost.
void withhold_source(Student& student);
void restore_withheld_source(Student& student);

// Adds the student's source to their versions, and warns if it is not the last of them.
void record_version(Student& student);

// Adds those who are stored and not among `students`, marked as vanished.
void carry_over(const std::vector<Student>& stored, std::vector<Student>& students);

}  // namespace sudoku
