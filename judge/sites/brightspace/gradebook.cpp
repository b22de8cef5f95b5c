#include "sites/brightspace/brightspace.h"

namespace sudoku {
namespace {

// "Sudoku" for "Sudoku Points Grade <Numeric MaxPoints:10 Weight:5>".
std::string_view brightspace_title(std::string_view title) {
  return title.substr(0, title.rfind(" Points Grade"));
}

}  // namespace

bool read_brightspace_header(SheetHeader& header) {
  const std::optional<std::size_t> ending = header.first_titled({"endoflineindicator"});
  if (!ending) return false;
  const SheetRow& titles = header.titles;
  header.layout.matches_by_name = true;
  header.find_students();
  const auto takes_points = [&](std::size_t column) {
    return brightspace_title(titles[column]) != titles[column];
  };
  header.choose_grade(header.where(takes_points), brightspace_title);
  header.keep_only([&](std::size_t column) { return !header.is_free(column) || column == ending; });
  const std::string_view title = titles[header.layout.grade];
  constexpr std::string_view kMaximumMark = "MaxPoints:";
  if (const std::size_t mark = title.rfind(kMaximumMark); mark != std::string_view::npos) {
    const std::string_view rest = title.substr(mark + kMaximumMark.size());
    header.read_maximum(rest.substr(0, rest.find_first_of(" >")), titles.line);
  }
  return true;
}

}  // namespace sudoku
