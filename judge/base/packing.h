#pragma once

#include <cstdint>
#include <cstring>
#include <ranges>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

namespace sudoku {

// Values as bytes, for another process of the same build. A type that is not plain data lists its
// members in a function `fields(visit, value)`.
template <typename Value>
void pack_onto(std::string& bytes, Value& value) {
  const auto visit = [&](auto&... parts) { (pack_onto(bytes, parts), ...); };
  if constexpr (std::is_trivially_copyable_v<Value>) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
  } else if constexpr (std::ranges::range<Value>) {
    std::uint64_t size = value.size();
    visit(size);
    if constexpr (std::is_same_v<Value, std::string>) {
      bytes += value;
    } else {
      for (auto& item : value) visit(item);
    }
  } else {
    fields(visit, value);
  }
}

// Takes the value off the front of `bytes`.
template <typename Value>
void unpack_from(std::string_view& bytes, Value& value) {
  const auto visit = [&](auto&... parts) { (unpack_from(bytes, parts), ...); };
  const auto take = [&](std::uint64_t size) {
    if (size > bytes.size()) throw std::length_error("a packed value is cut short");
    return std::exchange(bytes, bytes.substr(size)).substr(0, size);
  };
  if constexpr (std::is_trivially_copyable_v<Value>) {
    std::memcpy(&value, take(sizeof value).data(), sizeof value);
  } else if constexpr (std::ranges::range<Value>) {
    std::uint64_t size = 0;
    visit(size);
    if constexpr (std::is_same_v<Value, std::string>) {
      value = take(size);
    } else {
      while (value.size() < size) visit(value.emplace_back());
    }
  } else {
    fields(visit, value);
  }
}

template <typename Value>
std::string pack(Value&& value) {
  std::string bytes;
  pack_onto(bytes, value);
  return bytes;
}

template <typename Value>
Value unpack(std::string_view bytes) {
  Value value{};
  unpack_from(bytes, value);
  return value;
}

}  // namespace sudoku
