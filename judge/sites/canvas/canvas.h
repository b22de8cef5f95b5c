#pragma once

#include "sites/site.h"

namespace sudoku {

std::optional<Uploads> read_canvas_download(const std::vector<Item>& items, Container& container,
                                            const KnownIds& ids);
bool read_canvas_header(SheetHeader& header);
std::string canvas_feedback_path(const Student& student, Issues& issues);

inline constexpr Site kCanvas{
    .name = "Canvas",
    .read_download = read_canvas_download,
    .read_header = read_canvas_header,
    .feedback_path = canvas_feedback_path,
    .feedback_help =
        "In Canvas, open the assignment and choose 'Re-Upload Submissions'. Each upload adds "
        "another comment for every student.",
    .shows_feedback_as_text = true,
    .has_late_policy = true,
    .marks_late_work = true};

}  // namespace sudoku
