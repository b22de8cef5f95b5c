#pragma once

#include <string>

#include "engine/host_check.h"
#include "report/terminal.h"

namespace sudoku {

std::string doctor_text(const HostCheck& host, const Style& style);

}  // namespace sudoku
