#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <map>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

namespace hexstock {

/// Turns a value into bytes and back, for its digest and for the cache. A struct takes part by listing its
/// members: `void serialise(auto& io) { io(name, hexes); }`. Equal values always give equal bytes.
template <bool kReading>
class Codec {
 public:
  static_assert(std::endian::native == std::endian::little);
  using Bytes = std::conditional_t<kReading, std::string_view, std::string>;

  explicit Codec(Bytes& bytes) : bytes_(&bytes) {}

  static constexpr bool is_reading() { return kReading; }
  void operator()(auto&... values) { (pass(values), ...); }

 private:
  // Padding would make equal values differ, so only types without any are copied as they lie.
  template <class T>
  static constexpr bool kIsPlain =
      std::is_arithmetic_v<T> ||
      (std::has_unique_object_representations_v<T> && !std::is_pointer_v<T> && !std::is_same_v<T, std::string_view>);

  template <class T>
  void pass(T& value) {
    if constexpr (requires { value.serialise(*this); }) {
      value.serialise(*this);
    } else if constexpr (kIsPlain<T>) {
      pass_bytes(&value, sizeof value);
    } else if constexpr (requires { value.second; }) {
      (*this)(value.first, value.second);
    } else if constexpr (!std::is_empty_v<T>) {
      pass_items(value);
    }
  }

  template <class Items>
  void pass_items(Items& items) {
    if constexpr (requires { items.resize(0); }) {
      const std::size_t count = pass_count(items.size());
      if constexpr (kReading) items.resize(count);
    }
    if constexpr (kIsPlain<typename Items::value_type>) {
      pass_bytes(items.data(), items.size() * sizeof(typename Items::value_type));
    } else {
      for (auto& item : items) pass(item);
    }
  }

  /// Reads a string without copying it, so the bytes must outlive the view.
  void pass(std::string_view& view)
    requires kReading
  {
    const std::size_t size = pass_count(0);
    view = bytes_->substr(0, size);
    bytes_->remove_prefix(size);
  }

  template <class T>
  void pass(std::optional<T>& maybe) {
    bool present = maybe.has_value();
    pass(present);
    if (present) pass(maybe ? *maybe : maybe.emplace());
  }

  template <class K, class V, class Less>
  void pass(std::map<K, V, Less>& map) {
    if constexpr (kReading) {
      std::vector<std::pair<K, V>> items;
      pass(items);
      map = {std::make_move_iterator(items.begin()), std::make_move_iterator(items.end())};
    } else {
      pass_count(map.size());
      for (auto& [key, value] : map) (*this)(const_cast<K&>(key), value);
    }
  }

  template <class T>
  void pass(std::set<T>& set) {
    std::vector<T> items(set.begin(), set.end());
    pass(items);
    if constexpr (kReading) set = {std::make_move_iterator(items.begin()), std::make_move_iterator(items.end())};
  }

  template <class... Kinds>
  void pass(std::variant<Kinds...>& variant) {
    auto kind = static_cast<std::uint8_t>(variant.index());
    pass(kind);
    if constexpr (kReading) {
      std::uint8_t candidate = 0;
      ((candidate++ == kind ? void(variant.template emplace<Kinds>()) : void()), ...);
    }
    std::visit([this](auto& value) { this->pass(value); }, variant);
  }

  std::size_t pass_count(std::size_t size) {
    auto count = static_cast<std::uint32_t>(size);
    pass(count);
    if constexpr (kReading) require(count);
    return count;
  }

  void pass_bytes(void* data, std::size_t size) {
    if (size == 0) return;
    if constexpr (kReading) {
      require(size);
      std::memcpy(data, bytes_->data(), size);
      bytes_->remove_prefix(size);
    } else {
      bytes_->append(static_cast<const char*>(data), size);
    }
  }

  void require(std::size_t size) const {
    if (size > bytes_->size()) throw std::length_error("a stored value is cut short");
  }

  Bytes* bytes_;
};

template <class T>
std::string encode(const T& value) {
  std::string bytes;
  Codec<false> codec(bytes);
  // One `serialise` serves both ways, so it cannot be const. Writing changes nothing.
  codec(const_cast<T&>(value));
  return bytes;
}

template <class T>
T decode(std::string_view bytes) {
  T value{};
  Codec<true> codec(bytes);
  codec(value);
  return value;
}

}  // namespace hexstock
