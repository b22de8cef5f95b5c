#pragma once

#include "sites/site.h"

namespace sudoku {

std::optional<Uploads> read_blackboard_download(const std::vector<Item>& items,
                                                Container& container, const KnownIds& ids);
bool read_blackboard_header(SheetHeader& header);

inline constexpr Site kBlackboard{"Blackboard", read_blackboard_download, read_blackboard_header};

}  // namespace sudoku
