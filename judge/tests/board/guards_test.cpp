#include "running_board.h"

namespace sudoku {
namespace {

using testing::HasSubstr;

using BoardGuards = RunningBoard;

TEST_F(BoardGuards, WantTheirOwnHost) {
  const auto status = [&](const std::string& lines) {
    return send(request("GET", "api/suite", lines)).status;
  };
  EXPECT_EQ(status(host), 200);
  EXPECT_EQ(status("host: LocalHost:" + port + "\r\n"), 200);
  for (const std::string& name : {"site.invalid:" + port, "127.0.0.1.site.invalid:" + port,
                                  "127.0.0.1:" + port + "0", std::string("127.0.0.1")}) {
    EXPECT_EQ(status("Host: " + name + "\r\n"), 403) << name;
  }
  EXPECT_EQ(status(""), 403);
  EXPECT_EQ(status(host + "Host: site.invalid\r\n"), 403);
}

TEST_F(BoardGuards, WantTheirOwnOriginOrNone) {
  const nlohmann::json save = {{"puzzle", new_easy_puzzle()}, {"group", "easy"}, {"name", "new"}};
  const auto status = [&](const std::string& origin) {
    return send(request("POST", "api/save", host + "Origin: " + origin + "\r\n", save.dump()))
        .status;
  };
  const std::string own = "http://127.0.0.1:" + port;
  for (const std::string& origin : std::vector<std::string>{
           "http://site.invalid", "null", "http://127.0.0.1", own + "0", own + ".site.invalid"}) {
    EXPECT_EQ(status(origin), 403) << origin;
  }
  EXPECT_EQ(status(own + "\r\nOrigin: http://site.invalid"), 403);
  EXPECT_FALSE(fs::exists(suite / "easy/new.in"));
  EXPECT_EQ(status(own), 200);
}

TEST_F(BoardGuards, WantTheWholeTokenForEverything) {
  const std::string right = token;
  for (const std::string& wrong :
       {std::string(), right.substr(1), right + "0", "x" + right.substr(1),
        right.substr(0, right.size() - 1) + "x"}) {
    token = wrong;
    for (const Reply& reply :
         {get(""), get("main.js"), get("api/suite"), post_bytes("run", "{}")}) {
      EXPECT_EQ(reply.status, 403) << wrong;
      EXPECT_THAT(reply.head + reply.body, testing::Not(HasSubstr(right)));
    }
  }
}

TEST_F(BoardGuards, ServeThePagesFilesAndNoOthers) {
  const Reply script = get("main.js");
  EXPECT_THAT(script.head, HasSubstr("text/javascript"));
  EXPECT_THAT(script.head, HasSubstr("default-src 'self'"));
  EXPECT_THAT(script.head, HasSubstr("frame-ancestors 'none'"));
  for (const char* route : {"../CMakeLists.txt", "%2e%2e/page/main.js", "api/save", "absent.js"}) {
    EXPECT_EQ(get(route).status, 404) << route;
  }
  EXPECT_EQ(send(request("DELETE", "main.js", host)).status, 405);
  EXPECT_EQ(send(request("GET", "main.js", host + "Range: bytes=999999-,5-6\r\n")).body,
            script.body);
}

TEST_F(BoardGuards, RefuseABrowserWithAPageInWhichTextStaysText) {
  const std::string browsing = host + "Accept: text/html,*/*\r\n";
  const Reply refused = send(request("POST", "api/open", browsing, R"({"group": "<b>&"})"));
  EXPECT_EQ(refused.status, 422);
  EXPECT_THAT(refused.head, HasSubstr("text/html"));
  EXPECT_THAT(refused.body, HasSubstr("'&lt;b>&amp;'"));
}

TEST_F(BoardGuards, BoundTheSizeOfABody) {
  std::string text = puzzle_of("easy", "01");
  text.resize(64 * kKiB, '\n');
  EXPECT_EQ(post_bytes("read", text).status, 200);
  const Reply refused = post_bytes("read", text + "\n");
  EXPECT_EQ(refused.status, 413);
  EXPECT_THAT(refused.error(), HasSubstr("at most 64 KiB"));
}

TEST_F(BoardGuards, RefuseABodyOfUnknownSize) {
  const std::string start = "POST /" + token + "/api/generate HTTP/1.1\r\n" + host;
  for (const char* rest :
       {"Content-Length: 1\r\nTransfer-Encoding: chunked\r\n\r\n2\r\n{}\r\n0\r\n\r\n",
        "Content-Length: 2\r\nContent-Encoding: gzip\r\n\r\n{}", "\r\n{}"}) {
    EXPECT_EQ(send(start + rest).status, 411) << rest;
  }
}

TEST_F(BoardGuards, EndAConnectionAfterOneRequest) {
  EXPECT_THAT(send(request("POST", "api/read", "")).head, HasSubstr("Connection: close"));
}

// In the next two, box 9 has too few cells for some digits, which the solvers see only by search.

TEST_F(BoardGuards, BoundTheLogicSolver) {
  nlohmann::json asked = {
      {"puzzle",
       "..73..1........2........3........4........5...5.......12345......................"},
      {"guess", true}};
  const int most = get("api/suite").json()["most_steps"];
  asked["advance"] = asked["steps"] = most;
  const nlohmann::json walk = post("solve", asked).json();
  EXPECT_EQ(walk["outcome"], "gave_up");
  EXPECT_EQ(walk["steps"], most);
  EXPECT_EQ(walk["log"].size(), 200);
  asked["steps"] = most + 1;
  EXPECT_THAT(post("solve", asked).error(), HasSubstr("'steps' must be"));
}

TEST_F(BoardGuards, BoundTheSearchForSolutions) {
  const nlohmann::json asked = {
      {"puzzle",
       ".....51........2........3...8..9.4................4...1234.................1.3..9"},
      {"group", "edge"}};
  EXPECT_EQ(post("analyse", asked).json()["solutions"], "unknown");
  EXPECT_EQ(post("solve", asked).json()["solutions"], "unknown");
  EXPECT_THAT(post("save", asked).error(), HasSubstr("given up"));
}

TEST_F(BoardGuards, BoundPlainBacktracking) {
  const nlohmann::json found = post("analyse", {{"puzzle", puzzle_of("challenge", "01")}}).json();
  EXPECT_EQ(found["placements"], nullptr);
  EXPECT_EQ(found["fair"], false);
}

TEST_F(BoardGuards, BoundTheGenerator) {
  write_file(suite / "problem.yaml",
             "format: 1\ngroups:\n  easy: {weight: 1, rules: {max_placements: 1}}\n");
  const nlohmann::json made = post("generate", {{"difficulty", "hard"}}).json();
  const nlohmann::json found = post("analyse", {{"puzzle", made["puzzle"]}}).json();
  EXPECT_EQ(found["difficulty"], "hard");
  EXPECT_EQ(found["fair"], false);
}

TEST_F(BoardGuards, KeepNamesInsideTheSuite) {
  const std::string puzzle = new_easy_puzzle();
  const std::string outside = folder / "outside";
  for (const std::string& name :
       {std::string("../../outside"), outside, std::string(".hidden"), std::string("a\0b", 3)}) {
    EXPECT_THAT(post("save", {{"puzzle", puzzle}, {"group", "easy"}, {"name", name}}).error(),
                HasSubstr("cannot name a case"));
  }
  EXPECT_THAT(post("save", {{"puzzle", puzzle}, {"group", ".."}, {"name", "outside"}}).error(),
              HasSubstr("there is no group"));
  EXPECT_FALSE(fs::exists(outside + ".in"));

  write_file(outside + ".in", puzzle);
  EXPECT_EQ(post("open", {{"group", "easy"}, {"name", "../../outside"}}).status, 422);
  EXPECT_EQ(post("open", {{"group", ".."}, {"name", "outside"}}).status, 422);

  fs::remove_all(suite / "easy");
  fs::create_symlink(tools, suite / "easy");
  EXPECT_THAT(post("save", {{"puzzle", puzzle}, {"group", "easy"}}).error(),
              HasSubstr("leads out of the suite"));
  EXPECT_TRUE(fs::is_empty(tools));
}

TEST_F(BoardGuards, NeverOverwrite) {
  const std::string before = read_file(suite / "easy/01.in", kKiB);
  EXPECT_THAT(
      post("save", {{"puzzle", new_easy_puzzle()}, {"group", "easy"}, {"name", "01"}}).error(),
      HasSubstr("a case of this name already"));
  EXPECT_EQ(read_file(suite / "easy/01.in", kKiB), before);
}

// The grid is one that no group would take, so nothing is written even without the guard.
TEST_F(BoardGuards, SaveNothingIntoTheInstalledSuite) {
  fs::remove_all(suite);
  start();
  EXPECT_EQ(get("api/suite").json()["may_save"], false);
  EXPECT_THAT(post("save", {{"puzzle", std::string(81, '1')}, {"group", "easy"}}).error(),
              HasSubstr("--testcases DIR"));
}

TEST_F(BoardGuards, NameWhatIsWrongWithARequest) {
  const std::string puzzle = R"({"puzzle": "1)" + std::string(80, '.') + "\", ";
  const std::vector<std::pair<std::string, std::string>> requests = {
      {"", "JSON object"},
      {std::string(30'000, '[') + std::string(30'000, ']'), "JSON object"},
      {"{\"puzzle\": \"\xFF\"}", "JSON object"},
      {R"({"puzzle": "123"})", "'puzzle' must be 81"},
      {puzzle + R"("digits": "1"})", "'cell' is missing"},
      {puzzle + R"("cell": 81})", "'cell' must be"},
      {puzzle + R"("cell": -1})", "'cell' must be"},
      {puzzle + R"("cell": 4294967297})", "'cell' must be"},
      {puzzle + R"("cell": 0})", "is a given"},
      {puzzle + R"("cell": 1, "digits": "0"})", "'digits' must be"},
      {puzzle + R"("cell": 1, "guess": 1})", "'guess' must be"},
      {puzzle + R"("restrictions": [7]})", "JSON object"},
      {puzzle + R"("restrictions": [{"cell": 1, "after": 1}, {"cell": 2}]})", "order"}};
  for (const auto& [body, cause] : requests) {
    const Reply reply = post_bytes("restrict", body);
    EXPECT_EQ(reply.status, 422) << cause;
    EXPECT_THAT(reply.error(), HasSubstr(cause));
  }
}

}  // namespace
}  // namespace sudoku
