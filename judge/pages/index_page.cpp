#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <map>
#include <set>

#include "pages/html.h"
#include "pages/index_charts.h"
#include "pages/overview.h"
#include "pages/pages.h"
#include "system/durations.h"
#include "text/strings.h"

namespace sudoku {
namespace {

using Standings = std::vector<const Standing*>;

Data link_to(const std::string& page) {
  if (page.empty()) return false;
  std::string address = "feedback/";
  for (const char byte : page) {
    const auto value = static_cast<unsigned char>(byte);
    const bool is_plain = std::isalnum(value) != 0 || byte == '.' || byte == '-' || byte == '_';
    address += is_plain ? std::string(1, byte) : fmt::format("%{:02X}", value);
  }
  return address;
}

Data cpu_in_ms(const Standing& standing) {
  if (!standing.cpu) return false;
  return fmt::format("{:.1f}", in_milliseconds(*standing.cpu));
}

Data person(const Standing& standing) {
  return object({{"label", student_label(standing)}, {"link", link_to(standing.page)}});
}

List attention_list(const std::vector<Concern>& concerns) {
  List list;
  for (const auto& [reason, subjects] : concerns) {
    List who;
    for (const auto& [label, page] : subjects) {
      who.push_back(object({{"label", label}, {"link", link_to(page)}}));
    }
    const std::size_t line_end = std::min(reason.find('\n'), reason.size());
    list.push_back(object({{"who", who},
                           {"reason", reason.substr(0, line_end)},
                           {"detail", plain_lines(trim(reason.substr(line_end)))}}));
  }
  return list;
}

std::size_t subject_count(const std::vector<Concern>& concerns) {
  std::set<std::string> labels;
  for (const Concern& concern : concerns) {
    for (const Subject& subject : concern.subjects) labels.insert(subject.label);
  }
  return labels.size();
}

List move_list(const std::vector<Move>& moves) {
  List list;
  for (const Move& move : moves) {
    list.push_back(object({{"label", student_label(move)},
                           {"before", reported_in_words(move.before)},
                           {"after", reported_in_words(move.after)}}));
  }
  return list;
}

Data student_row(const Standing& standing, std::size_t groups) {
  const Student& student = standing.entrant.student;
  List points;
  for (std::size_t group = 0; group < groups; ++group) {
    points.emplace_back(standing.score ? points_text(standing.score->groups[group].points) : "");
  }
  const bool has_name = !student.name.empty() && student.name != student.id;
  return object({{"name", plain(has_name ? student.name : student.id)},
                 {"id", plain(has_name ? student.id : "")},
                 {"link", link_to(standing.page)},
                 {"score", standing.score ? points_text(standing.score->points) : ""},
                 {"verdict", verdict_tag(standing)},
                 {"points", points},
                 {"cpu", cpu_in_ms(standing)},
                 {"language", plain(standing.language != nullptr ? standing.language->name : "")},
                 {"file", plain(standing.entrant.file)},
                 {"mistake", plain(standing.mistake)},
                 {"note", plain(note_on(standing))}});
}

// Each row becomes text at once: as template data, a large class would take much more memory.
std::string student_rows(const ClassResults& results) {
  std::string rows;
  for (const Standing& standing : results.standings) {
    rows += render("student_row.html", student_row(standing, results.terms.suite.groups.size()));
  }
  return rows;
}

// A language at a time, since a runtime's start alone can outweigh any solver.
List speed_rankings(const ClassResults& results) {
  constexpr std::size_t kPlaces = 10;
  std::map<std::string, Standings> by_language;
  for (const Standing& standing : results.standings) {
    if (standing.cpu) by_language[standing.language->name].push_back(&standing);
  }
  List rankings;
  for (auto& [language, solvers] : by_language) {
    std::ranges::stable_sort(solvers, {}, [](const Standing* one) { return *one->cpu; });
    List places;
    for (std::size_t place = 0; place < std::min(solvers.size(), kPlaces); ++place) {
      places.push_back(object({{"place", std::to_string(place + 1)},
                               {"who", person(*solvers[place])},
                               {"cpu", cpu_in_ms(*solvers[place])}}));
    }
    rankings.push_back(object({{"language", plain(language)}, {"places", places}}));
  }
  return rankings;
}

List identical_sources(const ClassResults& results) {
  std::map<std::string, Standings> by_text;
  for (const Standing& standing : results.standings) {
    if (!standing.text_digest.empty()) by_text[standing.text_digest].push_back(&standing);
  }
  List sets;
  for (const auto& [digest, authors] : by_text) {
    if (authors.size() < 2) continue;
    List who;
    for (const Standing* author : authors) who.push_back(person(*author));
    sets.push_back(object({{"count", std::to_string(authors.size())}, {"who", who}}));
  }
  return sets;
}

Data conditions(const ClassResults& results) {
  std::set<std::string> toolchains;
  for (const Standing& standing : results.standings) {
    if (standing.score) toolchains.insert(standing.language->name + ": " + standing.toolchain);
  }
  const Problem& problem = results.terms.suite.problem;
  return object({{"seed", std::to_string(results.terms.seed)},
                 {"limits", limits_in_words(problem.limits)},
                 {"timeouts", counted(problem.timeouts_per_group, "time-out")},
                 {"layers", plain(results.sitting.layers)},
                 {"toolchains", plain(join({toolchains.begin(), toolchains.end()}, "; "))}});
}

}  // namespace

std::string index_page(const ClassResults& results, const FilledGradebook* gradebook) {
  const Sitting& sitting = results.sitting;
  const Statistics statistics = statistics_of(results);
  const std::vector<Concern> concerns = concerns_of(results, gradebook);
  const double maximum = max_points(results.terms.suite);
  const bool scored = !statistics.points.empty();
  Data page = object({{"signature", signature_line("index.html")},
                      {"style", asset("common.css") + asset("index.css")},
                      {"script", asset("index.js")},
                      {"download", plain(sitting.download)},
                      {"site", plain(sitting.site)},
                      {"shard", plain(sitting.shard.is_whole() ? "" : sitting.shard.text())},
                      {"students", std::to_string(results.standings.size())},
                      {"maximum", points_text(maximum)},
                      {"scored", scored},
                      {"median", points_text(statistics.median)},
                      {"mean", points_text(statistics.mean)},
                      {"full_marks", std::to_string(statistics.full_marks)},
                      {"to_attend", std::to_string(subject_count(concerns))},
                      {"conditions", conditions(results)}});
  set_list(page, "attention", attention_list(concerns));
  set_list(page, "moves", move_list(results.moves));
  set_list(page, "bars", histogram(statistics, maximum));
  set_list(page, "mistakes", commonest_mistakes(results));
  set_list(page, "groups", pass_rates(results));
  set_list(page, "rankings", speed_rankings(results));
  set_list(page, "identical", identical_sources(results));
  page["rows"] = student_rows(results);
  return render("index.html", page);
}

bool is_own_page(std::string_view start, const std::string& file_name) {
  return start.find(signature_line(file_name)) != std::string_view::npos;
}

}  // namespace sudoku
