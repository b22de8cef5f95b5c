#pragma once

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "support/process.h"

namespace sudoku {

struct Reply {
  int status = 0;
  std::string head;
  std::string body;

  nlohmann::json json() const { return nlohmann::json::parse(body); }
  std::string error() const { return json().value("error", ""); }
};

// A board that serves a copy of the shipped suite, and a client that can say anything to it.
class RunningBoard : public testing::Test {
 protected:
  RunningBoard();

  // Replaces the board that is running. Its PATH is `tools` alone, unless --no-browser is given.
  void start(const std::vector<std::string>& options = {"--no-browser"});

  Reply send(const std::string& bytes) const;
  // `headers` are whole lines; `host` stands for the usual Host line.
  std::string request(const std::string& method, const std::string& route,
                      const std::string& headers, const std::string& body = "") const;
  Reply get(const std::string& route) const { return send(request("GET", route, host)); }
  Reply post_bytes(const std::string& route, const std::string& body) const;
  Reply post(const std::string& route, const nlohmann::json& body) const;

  std::string puzzle_of(const std::string& group, const std::string& name) const;
  // One that the group `easy` would take.
  std::string new_easy_puzzle() const;

  TemporaryFolder folder;
  fs::path suite = folder / "testcases";
  fs::path tools = folder / "tools";
  std::string browser;  // The value of BROWSER.
  std::optional<Process> process;
  std::string address;
  std::string port;
  std::string token;
  std::string host;
};

}  // namespace sudoku
