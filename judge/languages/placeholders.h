#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace sudoku {

using Words = std::vector<std::string>;

// The placeholders of a language's commands and templates. A command is split at spaces and run
// without a shell.
//   {tool} {prefix} {home}            the tool's real path, the folder above its bin, the home
//   {data} {<part>}                   the language's folder, a part's output
//   {source} {helper} {folder}        the source, helper sources, folders of helpers and headers
//   {source_folder}                   the folder that those paths start from
//   {own}                             the student's source, since {source} may be an adapter
//   {required} {course_file}          the sources that must build too, the instructor's files
//   {course_flag} {dialect_flag} {package}    from the suite's `build`
//   {if_function} {if_program}        empty text in that case, and no value in the other
//   {if_prelinked} {unless_prelinked}    likewise, by the linker that is used
//   {name} {hint} {macro}             entry names, hints that hold, the source's macros
//   {glue}                            the expanded glue
//   {flag} {linker} {stand_in}        the flags of the attempt, the linker and the stand-in
//   {optional_flag}                   those of the language's that the tool takes
//   {work} {out} {helper_object}      where to write
//   {object}                          the helpers' objects
//   {program} {time_ms} {memory_mib}  when running: the copy of {out}, and the limits
struct Placeholders {
  std::map<std::string, Words> values;
  // Asked about any other name. A name that it does not know either is left as it stands.
  std::function<std::optional<std::string>(const std::string&)> fallback;

  // A word appears once for each value of its placeholders, and so not at all if one has none.
  // Values are not searched for further placeholders.
  Words expand(const Words& words) const;
  // The same, for values that are written with one another.
  Words expand_fully(const Words& words) const;
  // expand() for each line of a text.
  std::string expand_lines(const std::string& text) const;
};

}  // namespace sudoku
