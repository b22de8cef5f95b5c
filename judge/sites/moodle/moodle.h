#pragma once

#include "sites/site.h"

namespace sudoku {

std::optional<Uploads> read_moodle_download(const std::vector<Item>& items, Container& container,
                                            const KnownIds& ids);
bool read_moodle_header(SheetHeader& header);
// What an English worksheet says of each row's time, lateness and draft.
void read_moodle_hand_ins(SheetHeader& header);

inline constexpr Site kMoodle{
    .name = "Moodle",
    .read_download = read_moodle_download,
    .read_header = read_moodle_header,
    .feedback_path = page_behind_upload_name,
    .feedback_help =
        "In Moodle, turn on the feedback type 'Feedback files' in the assignment's settings. Then "
        "choose 'Upload multiple feedback files in a zip' among its grading actions.",
    .has_late_policy = true};

}  // namespace sudoku
