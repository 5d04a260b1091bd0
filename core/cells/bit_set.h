#pragma once

#include "core/cells/bit_count.h"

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
    using Word = std::conditional_t<(Element::capacity <= 16), std::uint16_t, std::uint64_t>;
    static constexpr int wordBits = 8 * sizeof(Word);
    static constexpr int wordCount = (Element::capacity + wordBits - 1) / wordBits;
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
        constexpr explicit Iterator(const Words& words) : words_(words), rest_(words[0])
        {
            skipEmpty();
        }

        constexpr Element operator*() const { return lowestOf(word_, rest_); }
        constexpr Iterator& operator++()
        {
            rest_ &= static_cast<Word>(rest_ - 1);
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
            return rest_ == other.rest_ && (rest_ == 0 || word_ == other.word_);
        }

    private:
        constexpr void skipEmpty()
        {
            if constexpr (wordCount == 2) {
                // With no index that varies, both words stay in registers.
                if (rest_ == 0 && word_ == 0) {
                    rest_ = words_[1];
                    word_ = 1;
                }
            } else {
                while (rest_ == 0 && word_ + 1 < wordCount) {
                    rest_ = words_[++word_];
                }
            }
        }

        Words words_{};
        /// What is left of word number `word_`. Zero only at the end.
        Word rest_ = 0;
        int word_ = 0;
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

    /// Whatever the type can hold, which is more than a grid has.
    static constexpr BitSet all()
    {
        BitSet set;
        set.words_.fill(static_cast<Word>(~Word{0}));
        set.words_.back() >>= wordCount * wordBits - Element::capacity;
        return set;
    }

    /// For a set that fits one word: bit i stands for the member with index i.
    static constexpr BitSet fromBits(Word bits)
        requires(wordCount == 1)
    {
        BitSet set;
        set.words_[0] = bits;
        return set;
    }
    constexpr Word bits() const
        requires(wordCount == 1)
    {
        return words_[0];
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
            total += Element::capacity <= 9 ? bitsInNine[word] : bitsIn(word);
        }
        return total;
    }
    /// `size() == 1`, without counting.
    constexpr bool isSingle() const
    {
        int used = 0;
        Word beyondLowest = 0;
        for (const Word word : words_) {
            used += static_cast<int>(word != 0);
            beyondLowest |= static_cast<Word>(word & (word - 1));
        }
        return used == 1 && beyondLowest == 0;
    }
    constexpr Element first() const
    {
        assert(!empty());
        int word = 0;
        while (word + 1 < wordCount && words_[word] == 0) {
            ++word;
        }
        return lowestOf(word, words_[word]);
    }
    constexpr Element last() const
        requires(wordCount == 1)
    {
        assert(!empty());
        return Element::fromIndex(std::bit_width(words_[0]) - 1);
    }
    constexpr bool intersects(const BitSet& other) const
    {
        Word common = 0;
        for (int i = 0; i < wordCount; ++i) {
            common |= static_cast<Word>(words_[i] & other.words_[i]);
        }
        return common != 0;
    }
    constexpr bool isSubsetOf(const BitSet& other) const { return (*this - other).empty(); }

    /// The members for which `keep` holds.
    template <typename Predicate>
    constexpr BitSet where(Predicate keep) const
    {
        BitSet kept;
        for (const Element element : *this) {
            kept.insertIf(static_cast<bool>(keep(element)), element);
        }
        return kept;
    }

    /// all().where(keep) for a small type, as straight code.
    template <typename Predicate>
    static constexpr BitSet allWhere(Predicate keep)
    {
        BitSet kept;
#pragma GCC unroll 9
        for (int i = 0; i < Element::capacity; ++i) {
            kept.insertIf(keep(Element::fromIndex(i)), Element::fromIndex(i));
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
    /// Without a branch, which pays where the condition is unpredictable.
    constexpr void insertIf(bool condition, Element element)
    {
        words_[wordOf(element)] |=
            static_cast<Word>(Word{condition} << (element.index() % wordBits));
    }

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
    constexpr bool operator==(const BitSet& other) const
    {
        // Comparing the arrays would call memcmp.
        Word different = 0;
        for (int i = 0; i < wordCount; ++i) {
            different |= static_cast<Word>(words_[i] ^ other.words_[i]);
        }
        return different == 0;
    }
    /// The order means nothing. It lets sets be keys.
    constexpr auto operator<=>(const BitSet&) const = default;

private:
    static constexpr Element lowestOf(int word, Word bits)
    {
        return Element::fromIndex(word * wordBits + std::countr_zero(bits));
    }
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
