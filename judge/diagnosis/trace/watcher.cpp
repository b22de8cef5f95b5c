#include "diagnosis/trace/watcher.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "diagnosis/experiments/probes.h"
#include "diagnosis/location.h"
#include "text/strings.h"

namespace sudoku {
namespace {

using std::chrono::milliseconds;

constexpr std::size_t kMostWatchedFiles = 8;
constexpr std::size_t kMostWatchedBytes = 60'000;
constexpr std::size_t kMostEdits = 1200;
constexpr std::int64_t kMostWatchedStatements = 250'000;
constexpr std::int64_t kMostCountedStatements = 5'000'000;

std::int64_t statements_for(const Grid& puzzle, std::int64_t for_cell = kStatementsForCell) {
  constexpr int kWhole = 40;
  constexpr int kForSettingUp = 5;
  const std::int64_t cells = puzzle.empty_count() + kForSettingUp;
  return for_cell * cells * (cells > kWhole && puzzle != speed_probe() ? cells : 1);
}

}  // namespace

std::unique_ptr<Watcher> Watcher::make(Engine& engine, const Submission& submission,
                                       const Exercise& exercise, const std::string& signature) {
  std::optional<Syntax> syntax = syntax_of(*submission.language);
  if (!syntax) return nullptr;
  auto watcher =
      std::make_unique<Watcher>(engine, submission, exercise, signature, std::move(*syntax));
  return watcher->build() ? std::move(watcher) : nullptr;
}

Watcher::Watcher(Engine& engine, const Submission& submission, const Exercise& exercise,
                 std::string signature, Syntax syntax)
    : engine_(engine),
      submission_(submission),
      exercise_(exercise),
      syntax_(std::move(syntax)),
      signature_(std::move(signature)),
      // Or an edit that does not compile would be tried in every way, and some of those are slow.
      attempt_(BuiltSubmission(engine, submission, exercise, signature_).program().attempt) {
  std::vector<const File*> files = {&submission.source};
  for (const File& helper : submission.helpers) files.push_back(&helper);
  std::size_t bytes = 0;
  for (const File* file : files) {
    if (files_.size() == kMostWatchedFiles || bytes + file->bytes.size() > kMostWatchedBytes ||
        !submission.language->is_code(file->path) ||
        std::ranges::count(file->bytes, '\n') + 1 >= kLinesOfFile)
      continue;
    std::optional<Outline> outline = outline_of(file->bytes, syntax_.blocks);
    if (!outline) continue;
    for (Edit& edit : edits_of(*outline, syntax_, kMostEdits)) {
      const Outline::Function* function =
          outline->function_at_line(outline->tokens[edit.token].line);
      if (function != nullptr && function->name == "main" && !exercise.program) continue;
      edit.file = static_cast<int>(files_.size());
      edits_.push_back(std::move(edit));
    }
    bytes += file->bytes.size();
    files_.push_back(file);
    outlines_.push_back(std::move(*outline));
  }
  std::ranges::stable_sort(edits_, {}, &Edit::rank);
  edits_.resize(std::min(edits_.size(), kMostEdits));
}

std::vector<std::string> Watcher::watched_sources() const {
  std::vector<std::string> sources;
  for (int file = 0; file < std::ssize(files_) && syntax_.blocks == Blocks::kBraces; ++file)
    sources.push_back(watched_source(outlines_[file], syntax_, file, edits_));
  return sources;
}

Submission Watcher::copy_with(const std::vector<std::string>& sources) const {
  Submission copy = submission_;
  if (!sources.empty()) copy.attempt = attempt_;  // An unchanged one is in the cache already.
  for (std::size_t index = 0; index < sources.size(); ++index) {
    const std::string& path = files_[index]->path;
    (files_[index] == &submission_.source ? copy.source
                                          : *std::ranges::find(copy.helpers, path, &File::path))
        .bytes = sources[index];
  }
  if (!syntax_.helper.path.empty()) copy.helpers.push_back(syntax_.helper);
  return copy;
}

std::unique_ptr<Watcher::Build> Watcher::build_copy(const std::vector<std::string>& sources,
                                                    const std::string& signature) const {
  auto build = std::make_unique<Build>();
  build->submission = copy_with(sources);
  build->built.emplace(engine_, build->submission, exercise_, signature, kTracingRecipe);
  return build;
}

bool Watcher::drop_refused(const std::vector<std::string>& sources, const std::string& errors,
                           bool whole_ranks) {
  std::set<std::size_t> refused;
  for (const std::string& place :
       Pattern("([^ :]+:[0-9]{1,6}):([0-9]+:)? error").captures(errors)) {
    const std::size_t colon = place.rfind(':');
    std::size_t file = files_.size() - 1;
    while (file > 0 &&
           fs::path(files_[file]->path).filename() != fs::path(place.substr(0, colon)).filename())
      --file;
    const auto edit = edit_at_line(sources[file], syntax_, std::stoi(place.substr(colon + 1)));
    if (edit && *edit < edits_.size()) refused.insert(*edit);
  }
  // A compiler stops after some errors, and the same change elsewhere is likely to be the next.
  std::set<std::pair<int, std::string>> alike;
  const auto key = [&](const Edit& edit) {
    return std::pair(edit.rank, whole_ranks ? "" : edit.changes.back().text);
  };
  for (const std::size_t index : refused) alike.insert(key(edits_[index]));
  std::erase_if(edits_, [&](const Edit& edit) { return alike.contains(key(edit)); });
  return !refused.empty();
}

// The outline is no compiler, so an edit may not compile. Then those go, and in the end all.
bool Watcher::build() {
  constexpr int kMostRepairs = 2;
  for (int repairs = 0; !files_.empty(); ++repairs) {
    const std::vector<std::string> sources = watched_sources();
    copy_ = build_copy(sources, signature_);
    const Preparation& preparation = copy_->built->preparation();
    if (preparation.compiled) return true;
    if (edits_.empty() || sources.empty()) break;
    if (repairs == kMostRepairs || !drop_refused(sources, preparation.details, repairs > 0))
      edits_.clear();
  }
  return false;
}

std::chrono::microseconds Watcher::price() const {
  return std::chrono::microseconds(1200) + submission_.language->allowance.time / 5;
}

const Outline* Watcher::outline_at(int place) const {
  const int file = place / kLinesOfFile;
  return place > 0 && file < std::ssize(outlines_) ? &outlines_[file] : nullptr;
}

const Outline::Function* Watcher::function_at(int place) const {
  const Outline* outline = outline_at(place);
  return outline != nullptr ? outline->function_at_line(place % kLinesOfFile) : nullptr;
}

const Outline::Function* Watcher::function_from(int place) const {
  const Outline* outline = outline_at(place);
  if (outline == nullptr) return nullptr;
  const auto found = std::ranges::find_if(
      outline->functions, [&](const auto& one) { return one.line >= place % kLinesOfFile; });
  return found != outline->functions.end() ? &*found : nullptr;
}

std::optional<SourceLine> Watcher::line_at(int place) const {
  if (outline_at(place) == nullptr) return std::nullopt;
  const Outline::Function* function = function_at(place);
  return source_line(*files_[place / kLinesOfFile], place % kLinesOfFile,
                     function != nullptr ? function->name : "");
}

Outcome Watcher::call(const Build& build, const Grid& puzzle, milliseconds time, Words settings,
                      std::string& reply) const {
  if (syntax_.blocks == Blocks::kIndentation) {
    std::string& files = settings.emplace_back("FILES=");
    for (const File* file : files_) {
      files += (file == &submission_.source ? submission_.inner_path() : file->path) + "\x1f" +
               replace_all(file->bytes, "\x1f", " ") + "\x1f";
    }
  }
  for (std::string& setting : settings) setting.insert(0, "SUDOKU_JUDGE_");
  return in_own_name(
      build.built->try_once(puzzle, {time, exercise_.limits.memory}, settings, &reply),
      submission_);
}

Trace Watcher::record(const Grid& puzzle, Words settings, std::int64_t statements) const {
  std::string reply;
  settings.push_back(fmt::format("STATEMENTS={}", statements));
  Outcome outcome = call(*copy_, puzzle, milliseconds(800), std::move(settings), reply);
  return read_trace(puzzle, std::move(outcome), reply);
}

Trace Watcher::watch(const Grid& puzzle) const {
  return record(puzzle, {"WATCH=steps"}, std::min(statements_for(puzzle), kMostWatchedStatements));
}

Trace Watcher::watch(std::size_t edit, const Grid& puzzle) const {
  return record(puzzle, {"WATCH=steps", "EDITS=" + edit_text(edit)}, kMostWatchedStatements);
}

Trace Watcher::count(const Grid& puzzle) const {
  return record(puzzle, {"WATCH=counts"}, kMostCountedStatements);
}

// Its number in the copy. Without a copy: the file, the bytes of the top-level statement, and each
// change's bytes and text.
std::string Watcher::edit_text(std::size_t edit) const {
  if (syntax_.blocks == Blocks::kBraces) return std::to_string(edit + 1);
  const Outline& outline = outlines_[edits_[edit].file];
  const Span top = *std::ranges::find_if(outline.top_level,
                                         [&](Span span) { return span.end > edits_[edit].token; });
  const std::vector<TextChange> changes = text_changes(outline, edits_[edit]);
  const Span last = *std::ranges::find_if(outline.top_level, [&](Span span) {
    return outline.tokens[span.end - 1].end() >= changes.back().end;
  });
  std::string text =
      fmt::format("{}\x1f{}\x1f{}", edits_[edit].file, outline.tokens[top.begin].begin,
                  outline.tokens[last.end - 1].end());
  for (const auto& [begin, end, replacement] : changes)
    text += fmt::format("\x1f{}\x1f{}\x1f{}", begin, end, replacement);
  return text;
}

Outcome Watcher::run(std::size_t edit, const Grid& puzzle, std::int64_t for_cell) const {
  const milliseconds time =
      puzzle.empty_count() > kCells / 3 ? milliseconds(700) : milliseconds(50);
  std::string reply;
  if (!edits_[edit].needs_own_build()) {
    return call(*copy_, puzzle, time,
                {"EDITS=" + edit_text(edit),
                 fmt::format("STATEMENTS={}", statements_for(puzzle, for_cell))},
                reply);
  }
  std::unique_ptr<Build>& build = own_builds_[edit];
  if (!build) {
    std::vector<std::string> sources;
    sources.reserve(files_.size());
    for (const File* file : files_) sources.push_back(file->bytes);
    std::vector<TextChange> changes = text_changes(outlines_[edits_[edit].file], edits_[edit]);
    for (auto change = changes.rbegin(); change != changes.rend(); ++change)
      sources[edits_[edit].file].replace(change->begin, change->end - change->begin, change->text);
    // With other parameters, the entry point has to be found again.
    build = build_copy(sources, edits_[edit].kind == "by_value" ? "" : signature_);
  }
  return call(*build, puzzle, time, {}, reply);
}

Watcher::Screened Watcher::screen(const std::vector<std::size_t>& edits,
                                  const std::vector<Grid>& puzzles, milliseconds time,
                                  std::int64_t for_cell_of_first) const {
  constexpr std::size_t kLongestSetting = 100'000;
  std::string texts;
  for (std::size_t index = 0; index < edits.size() && texts.size() < kLongestSetting &&
                              !edits_[edits[index]].needs_own_build();
       ++index)
    texts += (index > 0 ? "\x1e" : "") + edit_text(edits[index]);
  std::string digits;
  for (const Grid& puzzle : puzzles) digits += replace_all(to_line(puzzle), ".", "0");
  std::string reply;
  Words settings = {"EDITS=" + texts, "SCREEN=" + digits,
                    fmt::format("STATEMENTS={}", kStatementsForCell),
                    fmt::format("FIRST={}", for_cell_of_first)};
  if (exercise_.has_unsolvable) settings.emplace_back("RESULT=1");
  const Outcome outcome = call(*copy_, puzzles.front(), time, std::move(settings), reply);
  const std::vector<std::string_view> lines = split_lines(reply);
  const auto tried = static_cast<std::size_t>(std::ranges::count(lines, "trying"));
  return {std::min(tried, edits.size()), std::ranges::count(lines, "passed") > 0,
          outcome.verdict == Verdict::kTimeLimitExceeded, outcome.cpu};
}

}  // namespace sudoku
