#include "diagnosis/trace/proof.h"

#include <algorithm>
#include <utility>

#include "diagnosis/experiments/probes.h"
#include "diagnosis/trace/work_arounds.h"
#include "diagnosis/trace/wrong_step.h"

namespace sudoku {
namespace {

using namespace std::chrono_literals;

constexpr int kMostOwnBuilds = 2;
constexpr auto kTimeForBuild = 700ms;

std::vector<Grid> proving_puzzles(const Grid& failed) {
  std::vector<Grid> puzzles = small_probes();
  puzzles.insert(puzzles.begin(), failed);
  puzzles.insert(puzzles.end(), {one_cell_probe(0), one_cell_probe(kCells - 1), probe_solution(),
                                 open_probes()[0], open_probes()[1]});
  return puzzles;
}

// Most edits leave an endless loop as it is, so a run gets no more than this solver should need.
std::int64_t statements_for_cell(const Trace& failure) {
  constexpr std::int64_t kWritesForCell = 15;
  constexpr std::int64_t kFewest = 2000;
  const auto writes =
      std::ranges::count(failure.steps, Trace::Step::Kind::kWrite, &Trace::Step::kind);
  // It is stuck before its only write, and a single cell needs no search.
  if (writes == 0 && failure.was_stopped && failure.puzzle.empty_count() == 1) return kFewest;
  if (writes == 0 || failure.lines.empty()) return kStatementsForCell;
  std::int64_t statements = failure.was_stopped ? -failure.idle : 0;
  for (const auto& [place, line] : failure.lines) statements += line.count;
  return std::clamp(kWritesForCell * statements / writes, kFewest, kStatementsForCell);
}

// An edit to code that the failing run did not reach cannot mend that run.
bool was_reached(const Edit& edit, const Watcher& watcher, const Trace& failure) {
  const Outline& outline = *watcher.outline_at(place_of(edit.file, 1));
  const int line = outline.tokens[edit.token].line;
  const Outline::Function* function = outline.function_at_line(line);
  if (failure.lines.empty() || function == nullptr) return true;
  const auto ran = [&](int first, int last) {
    return failure.lines.lower_bound(place_of(edit.file, first)) !=
           failure.lines.upper_bound(place_of(edit.file, last));
  };
  const Change& change = edit.changes[0];
  if (edit.changes.size() > 1 || change.kind != Change::Kind::kReplace || edit.needs_own_build())
    return ran(function->line, outline.last_line_of(function->all));
  return ran(outline.line_of(outline.statements[outline.expressions[change.owner].statement]),
             line);
}

std::vector<std::size_t> edits_to_try(const Watcher& watcher, const Trace& failure,
                                      const ProofRequest& request) {
  std::vector<std::tuple<int, int, std::size_t>> ranked;
  for (std::size_t index = 0; index < watcher.edits().size(); ++index) {
    const Edit& edit = watcher.edits()[index];
    const auto kind = std::ranges::find(request.kinds, edit.kind);
    if ((!request.kinds.empty() && kind == request.kinds.end()) ||
        !was_reached(edit, watcher, failure))
      continue;
    const int place = place_of(edit.file, edit.lines[0]);
    // A build of its own is too dear for a mere chance.
    if ((edit.kind == "table_size" && !request.is_out_of_bounds) ||
        (request.only_suspects && std::ranges::count(request.suspects, place) == 0))
      continue;
    int distance = kLinesOfFile;
    for (const int suspect : request.suspects) {
      if (watcher.function_at(suspect) == watcher.function_at(place))
        distance = std::min(distance, edit.changes[0].kind == Change::Kind::kReplace
                                          ? std::abs(suspect - place)
                                          : 0);
    }
    // An endless run leaves time for few edits, so those in its loop's function come first.
    const bool is_far = failure.was_stopped && distance == kLinesOfFile && !edit.is_whole_cause;
    if (request.kinds.empty())
      ranked.emplace_back(edit.rank + (is_far ? kLinesOfFile : 0), distance, index);
    if (!request.kinds.empty())
      ranked.emplace_back(distance / kLinesOfFile, kind - request.kinds.begin(), index);
  }
  std::ranges::sort(ranked);
  std::vector<std::size_t> order;
  order.reserve(ranked.size());
  int builds_left = kMostOwnBuilds;
  for (const auto& [rank, distance, index] : ranked) {
    if (!watcher.edits()[index].needs_own_build() || builds_left-- > 0) order.push_back(index);
  }
  return order;
}

std::chrono::microseconds budget_for(const Watcher& watcher, const ProofRequest& request) {
  const std::chrono::microseconds all = watcher.syntax().proof_time;
  if (request.is_unlikely) return all / 5;
  // Making sure of a time-out has taken a second already.
  return request.whole_must_end ? all * 2 / 3 : all;
}

class Search {
 public:
  Search(const Watcher& watcher, const Trace& failure, const ProofRequest& request)
      : watcher_(watcher),
        failure_(failure),
        request_(request),
        order_(edits_to_try(watcher, failure, request)),
        left_(budget_for(watcher, request)),
        for_others_(request.whole_must_end ? left_ : left_ / 2),
        for_cell_(failure.puzzle.empty_count() <= kCells / 3 || failure.puzzle == speed_probe()
                      ? statements_for_cell(failure)
                      : kStatementsForCell) {}

  std::optional<Proof> find() {
    std::optional<Proof> of_guard;
    while (!order_.empty() && left_ > watcher_.price() && time_left() > 0us) {
      const std::optional<std::size_t> edit = try_next();
      if (!edit) continue;
      if (switches_off(*edit, watcher_, failure_)) {
        left_ -= 2 * watcher_.price();
      } else if (request_.guard && defeats_guard(*edit, watcher_, failure_, *request_.guard)) {
        left_ -= 3 * watcher_.price();
        if (!of_guard && solves_whole_puzzles(*edit)) of_guard = {.only_defeats_guard = true};
      } else if (solves_whole_puzzles(*edit)) {
        return proof_by(*edit);
      }
    }
    return of_guard;
  }

 private:
  Proof proof_by(std::size_t index) const {
    const Edit& edit = watcher_.edits()[index];
    Proof proof{edit.kind, {}, edit.is_whole_cause};
    for (const int line : edit.lines) proof.places.push_back(place_of(edit.file, line));
    // To use another variable also gets round one that holds the wrong value.
    const Outline& outline = *watcher_.outline_at(proof.places[0]);
    const Outline::Variable* replaced =
        edit.kind == "variable" ? outline.variable_at(edit.changes[0].span.begin) : nullptr;
    if (replaced != nullptr && replaced->value.size() > 0)
      proof.places.push_back(place_of(edit.file, outline.tokens[replaced->token].line));
    if (request_.is_slow && changes_cell_order(index, watcher_, failure_)) {
      proof.kind = "cell_order";
      if (const auto condition = condition_around(watcher_, proof.places[0]))
        proof.places.insert(proof.places.begin(), *condition);
    }
    return proof;
  }

  std::chrono::microseconds to_deadline() const {
    return std::chrono::duration_cast<std::chrono::microseconds>(request_.deadline -
                                                                 std::chrono::steady_clock::now());
  }

  std::chrono::microseconds time_left() const {
    return std::min(left_, std::max(left_ - for_others_, to_deadline()));
  }

  Verdict verdict_of(std::size_t edit, const Grid& puzzle) {
    const Outcome outcome =
        watcher_.run(edit, puzzle, puzzle == failure_.puzzle ? for_cell_ : kStatementsForCell);
    left_ -= outcome.cpu > 2 * watcher_.price() + 5ms ? outcome.cpu : watcher_.price();
    // One that sleeps costs no processor time.
    if (outcome.verdict == Verdict::kTimeLimitExceeded && outcome.cpu < 50ms) left_ -= 500ms;
    return outcome.verdict;
  }

  // A build cannot be stopped, so none begins shortly before the deadline, except the likeliest.
  bool may_build() {
    const bool is_likeliest = !std::exchange(has_built_, true) && left_ > for_others_;
    return is_likeliest || to_deadline() > kTimeForBuild;
  }

  // Takes one edit or more from the order, and gives the last if it solves the small puzzles.
  std::optional<std::size_t> try_next() {
    std::size_t tried = 1;
    bool passes = false;
    const bool is_built_alone = watcher_.edits()[order_[0]].needs_own_build();
    if (screens_ && !is_built_alone) {
      const auto time = std::chrono::ceil<std::chrono::milliseconds>(time_left());
      const auto screened = watcher_.screen(order_, puzzles_, std::max(time, 1ms), for_cell_);
      tried = screened.tried;
      left_ -=
          std::max<std::chrono::microseconds>(screened.cpu, screened.was_cut_short ? 500ms : 0ms);
      screens_ = tried > 0;
      if (!screens_) return std::nullopt;
      // The recorder only suggests it. The judge's own check must see the failure go.
      passes = screened.last_passed &&
               verdict_of(order_[tried - 1], failure_.puzzle) == Verdict::kAccepted;
    } else if (!is_built_alone || may_build()) {
      // Where a process is dear, the failed puzzle and a few others have to do.
      constexpr std::size_t kFew = 5;
      passes = std::all_of(
          puzzles_.data(), puzzles_.data() + (watcher_.price() > 40ms ? kFew : puzzles_.size()),
          [&](const Grid& puzzle) { return verdict_of(order_[0], puzzle) == Verdict::kAccepted; });
    }
    const std::size_t edit = order_[tried - 1];
    order_.erase(order_.begin(), order_.begin() + static_cast<std::ptrdiff_t>(tried));
    return passes ? std::optional(edit) : std::nullopt;
  }

  // By the judge's own check, which also reads what the function returns.
  bool solves_whole_puzzles(std::size_t edit) {
    const Verdict verdict = verdict_of(edit, request_.whole);
    if (verdict == Verdict::kTimeLimitExceeded) return !request_.whole_must_end;
    // A solver that seldom guesses may get through one puzzle by luck.
    const auto holds = [&](const Grid& puzzle) {
      return time_left() < 0us ||
             verdict_of(edit, with_digits_reversed(puzzle)) == Verdict::kAccepted;
    };
    return verdict == Verdict::kAccepted && std::ranges::all_of(whole_probes(), holds);
  }

  const Watcher& watcher_;
  const Trace& failure_;
  const ProofRequest& request_;
  const std::vector<Grid> puzzles_ = proving_puzzles(failure_.puzzle);
  std::vector<std::size_t> order_;
  // In processor time, with a fixed price for a quick run, so a busy machine seldom changes it.
  std::chrono::microseconds left_;
  const std::chrono::microseconds for_others_;  // The part that is spent only before the deadline.
  const std::int64_t for_cell_;
  bool screens_ = watcher_.screens();
  bool has_built_ = false;
};

}  // namespace

std::optional<Proof> prove_line(const Watcher& watcher, const Trace& failure,
                                const ProofRequest& request) {
  return Search(watcher, failure, request).find();
}

}  // namespace sudoku
