#pragma once

#include <map>
#include <optional>
#include <string>

#include "board/gate.h"
#include "board/http.h"
#include "board/settings.h"

namespace sudoku {

// The page's files, and its routes under api/, behind the gate.
class Board : public HttpHandler {
 public:
  // Throws an Error if the suite or the submission cannot be read.
  Board(BoardSettings settings, int port);

  std::string address() const { return gate_.address(); }

  std::optional<HttpResponse> screen(const HttpRequest& request) const override;
  HttpResponse answer(const HttpRequest& request) override;
  HttpResponse refusal(int status, const std::string& cause) const override;

 private:
  std::optional<HttpResponse> get(const std::string& route) const;
  std::optional<HttpResponse> post(const std::string& route, const std::string& body) const;

  BoardSettings settings_;
  Gate gate_;
  std::map<std::string, HttpResponse> files_;  // By name, so that no path comes from a request.
};

}  // namespace sudoku
