#pragma once

#include "sites/site.h"

namespace sudoku {

std::optional<Uploads> read_brightspace_download(const std::vector<Item>& items,
                                                 Container& container, const KnownIds& ids);
bool read_brightspace_header(SheetHeader& header);

inline constexpr Site kBrightspace{
    "Brightspace", read_brightspace_download, read_brightspace_header, page_behind_upload_name,
    "In Brightspace, open the assignment's submissions and choose 'Add Feedback Files'."};

}  // namespace sudoku
