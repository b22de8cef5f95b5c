#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "grid/grid.h"
#include "solvers/digits.h"

namespace sudoku {

using Json = nlohmann::json;

// The members of a request's JSON object. One of the wrong kind is an Error that names it; a
// missing one is empty, false or 0, if that is a value it may have.
class Fields {
 public:
  // Refers to `object`, which must outlive this.
  explicit Fields(const Json& object);

  std::string text(const std::string& key) const;
  bool flag(const std::string& key) const;
  int number(const std::string& key, int most) const;
  Digits digits(const std::string& key) const;  // From "137". None stands for all.
  int cell() const;
  Grid puzzle() const;
  std::vector<Fields> list(const std::string& key, std::size_t most) const;

 private:
  const Json* find(const std::string& key, Json::value_t type, const std::string& wanted) const;

  const Json* object_;
};

// "137".
std::string digits_text(Digits digits);

}  // namespace sudoku
