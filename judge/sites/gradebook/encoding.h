#pragma once

#include <string>
#include <string_view>

namespace sudoku {

// Takes a file to bytes in which ASCII stands for itself, and back to just what it was.
class Encoding {
 public:
  // `code_page` is what --encoding named, or empty. A file that is marked as Unicode needs none.
  Encoding(std::string_view file, const std::string& code_page);

  // Whether the file is in a code page that nobody named, and so is read as Windows-1252.
  bool is_unknown() const { return is_unknown_; }

  // Without the byte-order mark, which widen puts back.
  std::string narrow(std::string_view file) const;
  std::string widen(std::string_view text) const;
  // Of an unknown code page, only ASCII is sure.
  bool holds(std::string_view text) const;
  // New text, which it must hold, to stand in narrowed text.
  std::string encoded(std::string_view text) const;
  // A piece of narrowed text, to be compared or shown.
  std::string decoded(std::string_view bytes) const;

 private:
  std::string utf16_;
  std::string mark_;
  std::string code_page_;
  bool is_unknown_ = false;
};

}  // namespace sudoku
