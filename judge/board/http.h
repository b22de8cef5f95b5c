#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

// NOLINTNEXTLINE(readability-identifier-naming): the library's name.
namespace httplib {
class Server;
}

namespace sudoku {

constexpr std::string_view kLoopback = "127.0.0.1";
constexpr std::size_t kLargestRequestBody = std::size_t{64} << 10U;

struct HttpRequest {
  std::string method;
  std::string path;
  // By lower-case name. The values of a repeated header are joined with commas.
  std::map<std::string, std::string> headers;
  std::string body;
};

struct HttpResponse {
  int status = 200;
  std::string type;
  std::string body;
};

// Called from several threads at once.
class HttpHandler {
 public:
  virtual ~HttpHandler() = default;

  // Sees a request before its body is read. A response ends it there.
  virtual std::optional<HttpResponse> screen(const HttpRequest& request) const = 0;
  virtual HttpResponse answer(const HttpRequest& request) = 0;
  // The response to a request that the server itself turns down.
  virtual HttpResponse refusal(int status, const std::string& cause) const = 0;
};

// cpp-httplib, whose header is too slow to compile more than once, on the loopback address.
class HttpServer {
 public:
  // Port 0 picks a free one. Connections wait from here on. Throws an Error if the port is taken.
  explicit HttpServer(int port);
  ~HttpServer();

  int port() const { return port_; }
  // Returns only by throwing.
  [[noreturn]] void serve(HttpHandler& handler);

 private:
  std::unique_ptr<httplib::Server> server_;
  int port_;
};

}  // namespace sudoku
