#pragma once

#include "sites/site.h"

namespace sudoku {

std::optional<Uploads> read_gradescope_download(const std::vector<Item>& items,
                                                Container& container, const KnownIds& ids);

inline constexpr Site kGradescope{.name = "Gradescope",
                                  .read_download = read_gradescope_download,
                                  .read_header = nullptr,
                                  .times_have_offsets = true};

}  // namespace sudoku
