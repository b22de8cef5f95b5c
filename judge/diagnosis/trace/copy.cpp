#include "diagnosis/trace/copy.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <span>

#include "text/strings.h"

namespace sudoku {
namespace {

constexpr std::string_view kEditMark = "/*edit ";

// On a line of its own, so that a compiler's error names the edit.
std::string marked(std::size_t edit, const std::string& text) {
  return fmt::format("\n{}{} */ {}\n", kEditMark, edit, text);
}

class Rewriter {
 public:
  Rewriter(const Outline& outline, const Syntax& syntax, int file)
      : outline_(outline), syntax_(syntax), file_(file) {
    for (int index = 0; index < std::ssize(outline.expressions); ++index)
      expressions_of_[outline.expressions[index].statement].push_back(index);
  }

  void add(const Edit& edit, std::size_t number) {
    const std::string test = test_for(number);
    std::map<int, std::vector<const Change*>> replaced;
    for (const Change& change : edit.changes) {
      const std::pair gap(change.owner, change.span.begin);
      if (change.kind == Change::Kind::kReplace) replaced[change.owner].push_back(&change);
      if (change.kind == Change::Kind::kRemove) removed_[change.owner].push_back(test);
      if (change.kind == Change::Kind::kClear) cleared_[change.owner].push_back(test);
      if (change.kind == Change::Kind::kInsert)
        inserted_[gap] += fmt::format("if ({}) {{ {} }} ", test, marked(number, change.text));
      if (change.kind == Change::Kind::kDeclare && declared_.insert(change.text).second)
        inserted_[gap] += marked(number, change.text);
    }
    for (auto& [expression, changes] : replaced) {
      std::ranges::sort(changes, {}, [](const Change* one) { return one->span.begin; });
      for (const Span part : parts_around(outline_.expressions[expression], changes)) {
        std::string text;
        int at = part.begin;
        for (const Change* change : changes) {
          if (!part.holds(change->span.begin)) continue;
          text += outline_.text({at, change->span.begin}) + " " + change->text + " ";
          at = change->span.end;
        }
        variants_[expression][{part.begin, -part.end}].push_back(
            {number, text + outline_.text({at, part.end})});
      }
    }
  }

  std::string text() {
    for (const Outline::Function& function : outline_.functions) watch(function);
    std::string text = syntax_.spell("start");
    std::size_t at = 0;
    for (int index = kSpareTokens; index + kSpareTokens < std::ssize(tokens_); ++index) {
      const Token& token = tokens_[index];
      text += outline_.source.substr(at, token.begin - at);
      text += before_[index] + std::string(token.text) + after_[index];
      at = token.end();
    }
    return text + std::string(outline_.source.substr(at));
  }

 private:
  using Result = Outline::Function::Result;
  using Part = Outline::Expression::Kind;

  struct Variant {
    std::size_t edit = 0;
    std::string text;
  };

  std::string test_for(std::size_t edit) const {
    return fmt::format("{} == {}", syntax_.spell("edit"), edit);
  }

  // The less is written again, the sooner the copy is compiled: if that will do, only indices.
  std::vector<Span> parts_around(const Outline::Expression& expression,
                                 const std::vector<const Change*>& changes) const {
    std::vector<Span> parts;
    std::size_t covered = 0;
    for (const Span index : indices_in(expression.span)) {
      const auto count = std::ranges::count_if(changes, [&](const Change* one) {
        return index.holds(one->span.begin) && one->span.end <= index.end;
      });
      if (count > 0) parts.push_back(index);
      covered += static_cast<std::size_t>(count);
    }
    if (covered == changes.size()) return parts;
    return {part_around(expression, {changes.front()->span.begin, changes.back()->span.end})};
  }

  // The outermost. None where brackets may hold a list, or an array's constant size.
  std::vector<Span> indices_in(Span span) const {
    const auto all = std::span(tokens_).subspan(span.begin, span.size());
    if (std::ranges::any_of(all, [](const Token& one) { return one.is({"new", "sizeof", "{"}); }))
      return {};
    std::vector<Span> indices;
    for (int at = span.begin + 1; at < span.end; ++at) {
      if (!tokens_[at].is({"["}) || !tokens_[at - 1].ends_operand()) continue;
      indices.push_back({at + 1, tokens_[at].partner});
      at = tokens_[at].partner;
    }
    return indices;
  }

  // Of a condition, only the operand of && or || that holds the changes need be written again.
  Span part_around(const Outline::Expression& expression, Span changed) const {
    const Span all = expression.span;
    if (expression.kind != Part::kCondition ||
        find_outside_brackets(tokens_, all, {"?", ",", "=", "+=", "-=", "|=", "&="}) < all.end)
      return all;
    for (int at = all.begin; at < all.end;) {
      const int end = find_outside_brackets(tokens_, {at, all.end}, {"&&", "||"});
      if (at <= changed.begin && changed.end <= end) return {at, end};
      at = end + 1;
    }
    return all;
  }

  // By halves, since a compiler takes the square of a chain's length.
  std::string choice(std::span<const Variant> variants, const std::string& each) const {
    if (variants.size() == 1)
      return marked(variants[0].edit, fmt::format("{}({})", each, variants[0].text));
    const std::size_t half = variants.size() / 2;
    return fmt::format("({} < {} ? {} : {})", syntax_.spell("edit"), variants[half].edit,
                       choice(variants.first(half), each), choice(variants.subspan(half), each));
  }

  std::string place(int line) const { return std::to_string(place_of(file_, line)); }

  // What is wrapped later stands further in.
  void wrap(Span span, const std::string& opening, const std::string& closing) {
    before_[span.begin] += opening;
    after_[span.end - 1].insert(0, closing);
  }

  void watch(const Outline::Function& function) {
    constexpr int kMostArguments = 5;
    std::string arguments;
    int count = 0;
    for (const int index : function.parameters) {
      const Outline::Variable& parameter = outline_.variables[index];
      if ((!parameter.is_number() && parameter.type != "char") || count == kMostArguments) continue;
      arguments += fmt::format(", (int) {}", outline_.name_of(parameter));
      ++count;
    }
    const Span inside = outline_.blocks[function.body].inside;
    after_[inside.begin - 1] +=
        syntax_.spell("open", {place(function.line), std::to_string(count), arguments});
    watch_block(function.body, function);
    before_[inside.end] += syntax_.spell(function.result == Result::kNothing ? "close"
                                         : function.result == Result::kOther ? "close_with_other"
                                                                             : "close_with_value");
  }

  void watch_block(int index, const Outline::Function& function) {
    const Outline::Block& block = outline_.blocks[index];
    const int count = static_cast<int>(block.statements.size());
    if (block.is_marked) {
      // A loop with no statement has to count too.
      if (count == 0)
        before_[block.inside.end] += step(tokens_[block.inside.end].line, false) + ";";
      before_[block.inside.end] += inserted_[{index, count}];
    } else {
      wrap(block.inside, "{ ", inserted_[{index, count}] + " }");
    }
    for (int position = 0; position < count; ++position) {
      before_[outline_.statements[block.statements[position]].all.begin] +=
          inserted_[{index, position}];
      watch_statement(block.statements[position], function);
    }
  }

  std::string step(int line, bool may_write) const {
    return syntax_.spell("step", {place(line), may_write ? "1" : "0"});
  }

  void watch_statement(int index, const Outline::Function& function) {
    using Kind = Outline::Statement::Kind;
    const Outline::Statement& statement = outline_.statements[index];
    const bool returns = tokens_[statement.all.begin].is({"return"});
    before_[statement.all.begin] +=
        step(outline_.line_of(statement), statement.kind == Kind::kSimple && !returns) + "; ";
    if (removed_.contains(index))
      wrap(statement.all, fmt::format("if (!({})) {{ ", join(removed_[index], " || ")), " }");
    for (const int expression : expressions_of_[index]) add_variants(expression);
    const Span value{statement.all.begin + 1, statement.all.end - 1};
    if (returns && value.size() > 0 && !tokens_[value.begin].is({"{"}) &&
        (function.result == Result::kTruth || function.result == Result::kNumber))
      wrap(value,
           " " + syntax_.spell(function.result == Result::kTruth ? "truth" : "number") + "((",
           "))");
    if (statement.kind == Kind::kDeclaration) set_unset(statement);
    for (const int body : statement.bodies) watch_block(body, function);
  }

  void add_variants(int index) {
    const Outline::Expression& expression = outline_.expressions[index];
    const Outline::Statement& statement = outline_.statements[expression.statement];
    if (expression.kind == Part::kCondition && statement.kind == Outline::Statement::Kind::kLoop)
      wrap(expression.span, step(tokens_[expression.span.begin].line, false) + " && (", ")");
    for (const auto& [part, variants] : variants_[index])
      add_variants(expression, {part.first, -part.second}, variants);
  }

  void add_variants(const Outline::Expression& expression, Span span,
                    const std::vector<Variant>& variants) {
    const bool is_index = tokens_[span.begin - 1].is({"["});
    if (expression.kind == Part::kStatement && !is_index) {
      std::string text;
      for (const auto& [edit, variant] : variants)
        text += fmt::format("if ({}) {{ {} }} else ", test_for(edit), marked(edit, variant + ";"));
      wrap(outline_.statements[expression.statement].all, text + "{ ", " }");
      return;
    }
    const std::string& type = expression.type;
    const bool is_plain = type == "int" || type == "char" || type == "short" || type == "byte";
    const std::string each = expression.kind == Part::kCondition && !is_index ? "!!" : "";
    const std::string whole = is_index                         ? ""
                              : expression.kind == Part::kStep ? syntax_.spell("same")
                              : is_plain                       ? "(" + type + ")"
                                                               : "";
    Words tests;
    for (const Variant& variant : variants) tests.push_back(test_for(variant.edit));
    wrap(span,
         fmt::format("{}({} ? {} : {}(", whole, join(tests, " || "), choice(variants, each), each),
         "))");
  }

  // Where a variable may be read before it is set, it gets a value that is the same in each run.
  // Where it may not, it gets one so that no edit is refused for that.
  void set_unset(const Outline::Statement& statement) {
    for (int index = 0; index < std::ssize(outline_.variables); ++index) {
      const Outline::Variable& variable = outline_.variables[index];
      if (!variable.is_unset || variable.is_constant || !statement.all.holds(variable.token) ||
          variable.function != outline_.function_of(statement))
        continue;
      const std::string base = variable.type.substr(0, variable.type.find('['));
      const bool is_truth = base == "bool" || base == "boolean";
      const bool is_number = Outline::Variable{.type = base}.is_number() || base == "char" ||
                             base == "short" || base == "double" || base == "byte" ||
                             base == "float";
      after_[variable.scope.begin - 1] +=
          syntax_.spell(base != variable.type || (!is_truth && !is_number) ? "unset_other"
                        : is_truth                                         ? "unset_truth"
                                                                           : "unset_number");
      if (!is_truth && !is_number) continue;
      cleared_[index].emplace_back("0");
      after_[statement.all.end - 1].insert(
          0, syntax_.spell(
                 "fill", {std::string(outline_.name_of(variable)), join(cleared_[index], " || ")}));
    }
  }

  const Outline& outline_;
  const Tokens& tokens_ = outline_.tokens;
  const Syntax& syntax_;
  const int file_;
  std::map<int, std::vector<int>> expressions_of_;  // By statement.
  std::map<int, std::string> before_;               // By token.
  std::map<int, std::string> after_;
  // By expression, and by its part, the outer one first.
  std::map<int, std::map<std::pair<int, int>, std::vector<Variant>>> variants_;
  std::map<std::pair<int, int>, std::string> inserted_;  // By gap.
  std::map<int, Words> removed_;                         // By statement.
  std::map<int, Words> cleared_;                         // By variable.
  std::set<std::string> declared_;
};

}  // namespace

std::string watched_source(const Outline& outline, const Syntax& syntax, int file,
                           const std::vector<Edit>& edits) {
  Rewriter rewriter(outline, syntax, file);
  for (std::size_t index = 0; index < edits.size(); ++index) {
    if (edits[index].file == file && !edits[index].needs_own_build())
      rewriter.add(edits[index], index + 1);
  }
  return rewriter.text();
}

std::optional<std::size_t> edit_at_line(std::string_view copy, const Syntax& syntax, int line) {
  const std::vector<std::string_view> lines =
      split_lines(copy.substr(syntax.spell("start").size()));
  // An error in the choice between edits is reported beside them.
  for (const int near : {line, line + 1, line - 1}) {
    if (near < 1 || near > std::ssize(lines) || !lines[near - 1].starts_with(kEditMark)) continue;
    const std::string_view rest = lines[near - 1].substr(kEditMark.size());
    if (const auto number = parse_number<std::size_t>(rest.substr(0, rest.find(' '))))
      return *number - 1;
  }
  return std::nullopt;
}

}  // namespace sudoku
