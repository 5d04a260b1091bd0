#pragma once

#include "core/classic/bridge.h"
#include "core/step/path.h"
#include "core/techniques/catalogue.h"

#include <tuple>

namespace tokisuji {

/// Carries values of a classic grid to or from plain numbers, which mean the same in both engines.
/// Each type is described once, by a carry() that serves for writing and reading alike.
class Wire {
public:
    template <typename... Values>
    static tokisuji_bridge::Numbers write(Values... values)
    {
        Wire wire({}, false);
        wire.numbers_.reserve(512);
        wire(values...);
        return std::move(wire.numbers_);
    }

    template <typename... Values>
    static void read(tokisuji_bridge::Numbers numbers, Values&... values)
    {
        Wire(std::move(numbers), true)(values...);
    }

private:
    Wire(tokisuji_bridge::Numbers numbers, bool reads) : numbers_(std::move(numbers)), reads_(reads)
    {
    }

    template <typename... Values>
    void operator()(Values&... values)
    {
        (carry(values), ...);
    }

    /// Writes `value` and returns it, or returns the next one.
    int number(int value)
    {
        return reads_ ? numbers_[next_++]
                      : numbers_.emplace_back(static_cast<std::uint16_t>(value));
    }

    template <typename Value>
        requires std::is_integral_v<Value> || std::is_enum_v<Value>
    void carry(Value& value)
    {
        value = static_cast<Value>(number(static_cast<int>(value)));
    }

    template <typename Item>
    void carry(std::vector<Item>& items)
    {
        items.resize(number(static_cast<int>(items.size())));
        for (Item& item : items) {
            carry(item);
        }
    }

    template <typename Item>
    void carry(std::optional<Item>& item)
    {
        if (number(static_cast<int>(item.has_value())) != 0) {
            carry(reads_ ? item.emplace() : *item);
        }
    }

    template <typename First, typename Second>
    void carry(std::pair<First, Second>& pair)
    {
        (*this)(pair.first, pair.second);
    }

    template <typename Element>
    void carry(BitSet<Element>& set)
    {
        carryMembers<Element>(set);
    }

    template <typename Element, typename Set>
    void carryMembers(Set& set)
    {
        const int size = number(static_cast<int>(set.size()));
        if (!reads_) {
            for (Element element : set) {
                carry(element);
            }
            return;
        }
        set = {};
        for (int i = 0; i < size; ++i) {
            Element element{};
            carry(element);
            set.insert(element);
        }
    }

    /// A type from a higher folder lists its own members.
    template <typename Value>
        requires requires(Value& value) { membersToCarry(value); }
    void carry(Value& value)
    {
        std::apply([this](auto&... members) { (*this)(members...); }, membersToCarry(value));
    }

    void carry(Digit& digit);
    void carry(Cell& cell);
    void carry(House& house);
    void carry(Candidate& candidate);
    void carry(Premise& premise);
    void carry(Grid& grid);
    void carry(PuzzleState& state);
    void carry(TechniqueSet& techniques);
    void carry(Grade& grade);
    void carry(Path& path);
    void carry(Step& step);
    void carry(AnyPattern& pattern);
    void carry(Link& link);
    void carry(Cluster& cluster);
    void carry(Branches::Branch& branch);
    void carry(Net::Event& event);

    tokisuji_bridge::Numbers numbers_;
    bool reads_;
    std::size_t next_ = 0;
};

} // namespace tokisuji
