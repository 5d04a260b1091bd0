#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <type_traits>

namespace tokisuji {

/// A set of an Indexed type, one bit a member. It iterates in index order.
template <typename Element>
class BitSet {
    using Word = std::conditional_t<(Element::count <= 16), std::uint16_t, std::uint64_t>;
    static constexpr int wordBits = 8 * sizeof(Word);
    static constexpr int wordCount = (Element::count + wordBits - 1) / wordBits;
    using Words = std::array<Word, wordCount>;

public:
    /// Walks a copy of the set, so a loop may change the set that it runs over.
    class Iterator {
    public:
        using iterator_category = std::forward_iterator_tag;
        using value_type = Element;
        using difference_type = std::ptrdiff_t;
        using pointer = void;
        using reference = Element;

        constexpr Iterator() = default;
        constexpr explicit Iterator(const Words& words) : rest_(words), word_(0) { skipEmpty(); }

        constexpr Element operator*() const
        {
            return Element::fromIndex(word_ * wordBits + std::countr_zero(rest_[word_]));
        }
        constexpr Iterator& operator++()
        {
            rest_[word_] &= static_cast<Word>(rest_[word_] - 1);
            skipEmpty();
            return *this;
        }
        constexpr Iterator operator++(int)
        {
            const Iterator before = *this;
            ++*this;
            return before;
        }
        constexpr bool operator==(const Iterator& other) const
        {
            return word_ == other.word_ &&
                   (word_ == wordCount || rest_[word_] == other.rest_[word_]);
        }

    private:
        constexpr void skipEmpty()
        {
            while (word_ < wordCount && rest_[word_] == 0) {
                ++word_;
            }
        }

        Words rest_{};
        int word_ = wordCount;
    };
    using value_type = Element;
    using const_iterator = Iterator;

    constexpr BitSet() = default;
    constexpr BitSet(std::initializer_list<Element> elements)
    {
        for (const Element element : elements) {
            insert(element);
        }
    }

    static constexpr BitSet all()
    {
        BitSet set;
        set.words_.fill(static_cast<Word>(~Word{0}));
        set.words_.back() >>= wordCount * wordBits - Element::count;
        return set;
    }

    constexpr Iterator begin() const { return Iterator(words_); }
    constexpr Iterator end() const { return {}; }

    constexpr bool contains(Element element) const
    {
        return (words_[wordOf(element)] & bitOf(element)) != 0;
    }
    constexpr bool empty() const
    {
        Word any = 0;
        for (const Word word : words_) {
            any |= word;
        }
        return any == 0;
    }
    constexpr int size() const
    {
        int total = 0;
        for (const Word word : words_) {
            total += std::popcount(word);
        }
        return total;
    }
    /// `size() == 1` without counting, which is slow on processors with no popcount instruction.
    constexpr bool isSingle() const { return !empty() && ++begin() == end(); }
    constexpr Element first() const
    {
        assert(!empty());
        return *begin();
    }
    constexpr bool intersects(const BitSet& other) const { return !(*this & other).empty(); }
    constexpr bool isSubsetOf(const BitSet& other) const { return (*this - other).empty(); }

    /// The members for which `keep` holds.
    template <typename Predicate>
    constexpr BitSet where(Predicate keep) const
    {
        BitSet kept;
        for (const Element element : *this) {
            if (keep(element)) {
                kept.insert(element);
            }
        }
        return kept;
    }

    /// Visits each subset that is not empty, joined to `chosen`.
    template <typename Visit>
    constexpr void forEachSubset(const Visit& visit, const BitSet& chosen = {}) const
    {
        BitSet later = *this;
        for (const Element element : *this) {
            later.erase(element);
            visit(chosen | BitSet{element});
            later.forEachSubset(visit, chosen | BitSet{element});
        }
    }

    constexpr void insert(Element element) { words_[wordOf(element)] |= bitOf(element); }
    constexpr void erase(Element element)
    {
        words_[wordOf(element)] &= static_cast<Word>(~bitOf(element));
    }
    constexpr void set(Element element, bool member) { member ? insert(element) : erase(element); }

    constexpr BitSet& operator|=(const BitSet& other)
    {
        for (int i = 0; i < wordCount; ++i) {
            words_[i] |= other.words_[i];
        }
        return *this;
    }
    constexpr BitSet& operator&=(const BitSet& other)
    {
        for (int i = 0; i < wordCount; ++i) {
            words_[i] &= other.words_[i];
        }
        return *this;
    }
    constexpr BitSet& operator-=(const BitSet& other)
    {
        for (int i = 0; i < wordCount; ++i) {
            words_[i] &= static_cast<Word>(~other.words_[i]);
        }
        return *this;
    }
    friend constexpr BitSet operator|(BitSet left, const BitSet& right) { return left |= right; }
    friend constexpr BitSet operator&(BitSet left, const BitSet& right) { return left &= right; }
    friend constexpr BitSet operator-(BitSet left, const BitSet& right) { return left -= right; }
    /// The order means nothing. It lets sets be keys.
    constexpr auto operator<=>(const BitSet&) const = default;

private:
    static constexpr int wordOf(Element element)
    {
        return wordCount == 1 ? 0 : element.index() / wordBits;
    }
    static constexpr Word bitOf(Element element)
    {
        return static_cast<Word>(Word{1} << (element.index() % wordBits));
    }

    Words words_{};
};

} // namespace tokisuji
