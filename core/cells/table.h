#pragma once

#include <array>

namespace tokisuji {

/// One value for each member of an Indexed type.
template <typename Key, typename Value>
class Table {
public:
    constexpr Value& operator[](Key key) { return values_[key.index()]; }
    constexpr const Value& operator[](Key key) const { return values_[key.index()]; }
    constexpr void fill(const Value& value) { values_.fill(value); }
    constexpr const Value* data() const { return values_.data(); }
    bool operator==(const Table&) const = default;

private:
    std::array<Value, Key::capacity> values_{};
};

} // namespace tokisuji
