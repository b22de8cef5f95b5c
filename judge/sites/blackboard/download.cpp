#include <algorithm>
#include <map>

#include "sites/attempts.h"
#include "sites/blackboard/blackboard.h"
#include "submission/names.h"
#include "text/decode.h"
#include "text/strings.h"

namespace sudoku {
namespace {

constexpr std::string_view kAttemptMark = "_attempt_";
constexpr std::string_view kTimeShape = "0000-00-00-00-00-00";

struct Owner {
  AttemptsByTime by_time;
  const Entry* receipt = nullptr;
  std::string name;
  std::string username;
};

// By "<Assignment>_<username>". Either half may hold underscores.
using OwnersByName = std::map<std::string_view, Owner>;

bool starts_with_time(std::string_view text) {
  return std::ranges::equal(
      text.substr(0, kTimeShape.size()), kTimeShape,
      [](char one, char shape) { return shape == '-' ? one == '-' : one >= '0' && one <= '9'; });
}

std::optional<Time> blackboard_time(std::string_view stamp) {
  return parse_time(std::string(stamp.substr(0, 10)) + " " +
                    replace_all(stamp.substr(11), "-", ":"));
}

// <Assignment>_<username>_attempt_<time>, then "_<file>", or ".txt" for the receipt.
bool add_attempt(const Item& item, OwnersByName& owners) {
  for (std::size_t mark = item.name.find(kAttemptMark); mark != std::string_view::npos;
       mark = item.name.find(kAttemptMark, mark + 1)) {
    const std::string_view time = item.name.substr(mark + kAttemptMark.size());
    if (!starts_with_time(time)) continue;
    Owner& attempts = owners[item.name.substr(0, mark)];
    const std::string_view stamp = time.substr(0, kTimeShape.size());
    std::vector<Part>& parts =
        attempts.by_time
            .try_emplace(number_in(stamp), SiteAttempt{std::string(stamp), blackboard_time(stamp)})
            .first->second.parts;
    const std::string_view rest = time.substr(kTimeShape.size());
    if (rest == ".txt" && item.entries.front()->kind == Entry::Kind::kFile) {
      attempts.receipt = item.entries.front();
    } else {
      parts.push_back({&item, std::string(rest.starts_with('_') ? rest.substr(1) : item.name)});
    }
    return true;
  }
  return false;
}

// A receipt begins "Name: Student One (username)", with the first word in the site's language.
void read_receipt(std::string_view owner, Owner& attempts, Container& container) {
  std::string text;
  try {
    text = decode_text(container.read_start(*attempts.receipt, kKiB));
  } catch (const Unreadable&) {
    return;  // The files' names say enough.
  }
  const std::string_view line = trim(trim(text).substr(0, trim(text).find('\n')));
  const std::size_t colon = line.find(':');
  const std::size_t open = line.rfind('(');
  if (open == std::string_view::npos || colon > open || !line.ends_with(')')) return;
  attempts.name = trim(line.substr(colon + 1, open - colon - 1));
  const std::string username(line.substr(open + 1, line.size() - open - 2));
  if (owner.ends_with("_" + username)) attempts.username = username;
}

void read_receipts(OwnersByName& owners, Container& container) {
  std::map<std::size_t, OwnersByName::value_type*> in_order;
  for (auto& owner : owners) {
    if (owner.second.receipt != nullptr) in_order[owner.second.receipt->position] = &owner;
  }
  for (const auto& [position, owner] : in_order)
    read_receipt(owner->first, owner->second, container);
}

// With its final underscore: as a receipt shows it, or else what all names begin with.
std::string_view assignment_title(const OwnersByName& owners) {
  for (const auto& [owner, attempts] : owners) {
    if (!attempts.username.empty()) return owner.substr(0, owner.size() - attempts.username.size());
  }
  const std::string_view first = owners.begin()->first;
  const std::string_view shared(first.begin(),
                                std::ranges::mismatch(first, owners.rbegin()->first).in1);
  return shared.substr(0, shared.rfind('_') + 1);
}

Upload upload_of(std::string_view owner, const Owner& attempts, std::string_view title) {
  Student student{attempts.username, attempts.name};
  if (student.id.empty()) student.id = owner.substr(owner.starts_with(title) ? title.size() : 0);
  student.identifiers = {student.id};
  student.origin = owner;
  return newest_attempt(std::move(student), attempts.by_time);
}

}  // namespace

std::optional<Uploads> read_blackboard_download(const std::vector<Item>& items,
                                                Container& container, const KnownIds& /*ids*/) {
  Uploads found;
  OwnersByName owners;
  for (const Item& item : items) {
    if (!add_attempt(item, owners)) found.others.push_back(&item);
  }
  if (owners.empty()) return std::nullopt;
  read_receipts(owners, container);
  const std::string_view title = assignment_title(owners);
  const bool title_is_guess =
      std::ranges::all_of(owners, [](const auto& owner) { return owner.second.username.empty(); });
  for (const auto& [owner, attempts] : owners) {
    Student& student = found.students.emplace_back(upload_of(owner, attempts, title)).student;
    student.id_is_guess = title_is_guess;
    if (title_is_guess && owners.size() == 1 && std::ranges::count(owner, '_') > 1) {
      student.issues.push_back(Issue(IssueKind::kGuessedUsername, {std::string(owner)}));
    }
  }
  return found;
}

}  // namespace sudoku
