#pragma once

#include <string>
#include <vector>

#include "sites/gradebook/sheet.h"
#include "sites/upload.h"

namespace sudoku {

// Which id and name belong to a folder or a login.
class Roster {
 public:
  // Reads the roster of GitHub Classroom or Classroom 50, or any sheet with a column of logins.
  // Throws an Error with the file and the line.
  explicit Roster(const Sheet& sheet);

  // Gives each upload its person. A group's upload becomes one for each member. Whoever has none
  // is added to `strays`.
  void identify(std::vector<Upload>& uploads, Issues& strays) const;

  KnownIds logins() const;

  // A sheet that gives the same roster.
  std::string text() const;

 private:
  struct Person {
    std::string id;
    std::string name;
    std::string login;
    std::string email;
    std::string group;
  };

  std::vector<Person> people_;
};

}  // namespace sudoku
