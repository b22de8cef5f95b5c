#include "sites/download.h"

#include <fcntl.h>
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "sites/attribution.h"
#include "submission/earlier_uploads.h"
#include "submission/names.h"

namespace sudoku {
namespace {

using Collectors = std::vector<std::shared_ptr<Collector>>;

// One pass through the container, in its own order. Gives each upload's collectors.
std::vector<Collectors> collect_sources(Container& container, const std::vector<Upload>& uploads,
                                        Spool& spool) {
  struct Claim {
    const Entry* entry;
    const Part* part;
    Collector* collector;
  };
  std::map<const Item*, std::shared_ptr<Collector>> by_item;
  std::vector<Claim> claims;
  const auto collector_for = [&](const std::vector<Part>& parts) {
    std::shared_ptr<Collector>& collector = by_item[parts.empty() ? nullptr : parts.back().item];
    if (collector) return collector;
    collector = std::make_shared<Collector>(spool, open_archive);
    for (const Part& part : parts) {
      for (const Entry* entry : part.item->entries)
        claims.push_back({entry, &part, collector.get()});
    }
    return collector;
  };
  std::vector<Collectors> collectors;
  for (const Upload& upload : uploads) {
    collectors.push_back({collector_for(upload.parts)});
    for (const std::vector<Part>& parts : upload.earlier)
      collectors.back().push_back(collector_for(parts));
  }
  std::ranges::stable_sort(claims, {}, [](const Claim& claim) { return claim.entry->position; });
  for (const auto& [entry, part, collector] : claims) {
    std::string path = part->name;
    const std::string_view below = part->item->below(*entry);
    path.append(path.empty() || below.empty() ? "" : "/").append(below);
    collector->take(container, *entry, path, part->numbered);
  }
  return collectors;
}

void decode_texts(Student& student) {
  if (student.id.empty()) student.id = "unnamed";
  if (student.name.empty()) student.name = student.id;
  for (std::string* text : {&student.id, &student.name, &student.origin})
    *text = decode_name(*text);
  for (auto* texts : {&student.identifiers, &student.upload_names}) {
    for (std::string& text : *texts) text = decode_name(text);
  }
  for (Issue& issue : student.issues) {
    for (std::string& text : issue.values) text = decode_name(text);
  }
}

// Students of one id become "a", "a~2" and so on, and each is told of the others.
void sort_with_distinct_ids(std::vector<Upload>& uploads) {
  std::map<std::string, int> uses;
  for (const Upload& upload : uploads) ++uses[upload.student.id];
  std::map<std::string, int> last_copy;
  for (Upload& upload : uploads) {
    Student& student = upload.student;
    const std::string id = student.id;
    if (uses.at(id) == 1) continue;
    student.issues.push_back(Issue(IssueKind::kSharedId, {std::to_string(uses.at(id)), id}));
    int& copy = last_copy[id];
    if (++copy == 1) continue;
    while (uses.contains(student.id = fmt::format("{}~{}", id, copy))) ++copy;
  }
  std::ranges::sort(uploads, {}, [](const Upload& upload) { return upload.student.id; });
}

}  // namespace

Download::Download(const fs::path& archive_or_folder, const DownloadOptions& options) {
  const Descriptor file(::open(archive_or_folder.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  if (!file) throw read_error(archive_or_folder);
  const bool is_archive = !fs::is_directory(archive_or_folder);
  try {
    Quota quota{kMostClassEntries, kLargestClassListing, kLargestClassStream};
    const std::unique_ptr<Container> container =
        is_archive ? open_archive(file.get(), quota)
                   : open_folder(archive_or_folder, options.excluded, quota);
    Owners owners = find_owners(*container, archive_or_folder, options);
    for (Upload& upload : owners.uploads) decode_texts(upload.student);
    if (options.roster) options.roster->identify(owners.uploads, owners.strays);
    sort_with_distinct_ids(owners.uploads);
    collectors_ = collect_sources(*container, owners.uploads, *spool_);
    for (Upload& upload : owners.uploads) students_.push_back(std::move(upload.student));
    site_ = owners.site;
    strays_ = std::move(owners.strays);
  } catch (const Unreadable& unreadable) {
    throw Error({archive_or_folder}, std::string("cannot read the class: ") + unreadable.what());
  }
  for (Issue& stray : strays_) stray.where.file = decode_name(stray.where.file);
  if (students_.empty()) {
    throw Error(
        {archive_or_folder},
        "it holds no submission" +
            (strays_.empty() ? ""
                             : ", only what is no student's, such as " + strays_[0].where.file));
  }
}

StudentFiles Download::files_of(std::size_t index) const {
  if (has_issue(students_[index].issues, Severity::kNoScore)) return {};
  const Collectors& collectors = collectors_[index];
  StudentFiles files = collectors.front()->files();
  for (std::size_t age = 1; age < collectors.size() && !files.sources.empty(); ++age)
    add_earlier_upload(files, collectors[age]->files(), age);
  return files;
}

}  // namespace sudoku
