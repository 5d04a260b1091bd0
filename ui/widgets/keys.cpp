#include "ui/widgets/keys.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace tokisuji {
namespace {

constexpr int digitKeys = 10;

template <typename Values, typename Value>
std::optional<int> positionIn(const Values& values, Value value)
{
    const auto index = std::ranges::find(values, value) - values.begin();
    return index == std::ssize(values) ? std::nullopt : std::optional(static_cast<int>(index));
}

std::optional<int> typedValue(const QKeyEvent& event)
{
    if (event.key() >= Qt::Key_0 && event.key() <= Qt::Key_9) {
        return event.key() - Qt::Key_0;
    }
    const QString text = event.text();
    return text.size() == 1 && text[0].isDigit() ? std::optional(text[0].digitValue())
                                                 : std::nullopt;
}

std::optional<int> keypadValueWithoutNumLock([[maybe_unused]] const QKeyEvent& event)
{
#ifdef Q_OS_MACOS // It has no Num Lock, and counts the arrow keys as keypad.
    return std::nullopt;
#else
    static constexpr std::array<int, digitKeys> fromZero{
        Qt::Key_Insert, Qt::Key_End,   Qt::Key_Down, Qt::Key_PageDown, Qt::Key_Left,
        Qt::Key_Clear,  Qt::Key_Right, Qt::Key_Home, Qt::Key_Up,       Qt::Key_PageUp};
    return event.modifiers().testFlag(Qt::KeypadModifier) ? positionIn(fromZero, event.key())
                                                          : std::nullopt;
#endif
}

/// By the key's place, because what the number row types, with or without Shift, differs on every
/// layout.
std::optional<int> numberRowValue(const QKeyEvent& event)
{
    using Codes = std::array<quint32, digitKeys>;
#ifdef Q_OS_MACOS
    return positionIn(Codes{29, 18, 19, 20, 21, 23, 22, 26, 28, 25}, event.nativeVirtualKey());
#elif defined(Q_OS_WIN)
    return positionIn(Codes{11, 2, 3, 4, 5, 6, 7, 8, 9, 10}, event.nativeScanCode());
#else
    return positionIn(Codes{19, 10, 11, 12, 13, 14, 15, 16, 17, 18}, event.nativeScanCode());
#endif
}

} // namespace

int keysInARow(int count)
{
    return static_cast<int>(std::ceil(std::sqrt(count)));
}

std::optional<DigitKey> digitKeyOf(const QKeyEvent& event)
{
    const Qt::KeyboardModifiers modifiers = event.modifiers();
    const std::optional<int> typed = typedValue(event);
    std::optional<int> value = typed ? typed : keypadValueWithoutNumLock(event);
    if (!value) {
        value = numberRowValue(event);
    }
    if (!value || modifiers.testAnyFlags(Qt::AltModifier | Qt::MetaModifier)) {
        return std::nullopt;
    }
    DigitKey key{*value == 0 ? std::nullopt : std::optional(Digit::of(*value))};
    // Where it takes Shift to type a digit (AZERTY), Shift means nothing more.
    const bool shiftTypedIt = typed && !modifiers.testFlag(Qt::KeypadModifier);
    if (modifiers.testFlag(Qt::ControlModifier)) {
        key.chord = Chord::Mark;
    } else if (modifiers.testFlag(Qt::ShiftModifier) && !shiftTypedIt) {
        key.chord = Chord::Corner;
    }
    return key;
}

std::optional<Direction> directionOf(const QKeyEvent& event)
{
    static constexpr std::array<int, 4> arrows{Qt::Key_Up, Qt::Key_Left, Qt::Key_Down,
                                               Qt::Key_Right};
    static constexpr std::array<int, 4> letters{Qt::Key_W, Qt::Key_A, Qt::Key_S, Qt::Key_D};
    static constexpr std::array<Direction, 4> directions{{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}};
    std::optional<int> which = positionIn(arrows, event.key());
    if (!which && !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
        which = positionIn(letters, event.key());
    }
    return which ? std::optional(directions.at(*which)) : std::nullopt;
}

std::optional<Qt::Key> letterInPlaceOf(const QKeyEvent& event)
{
    using Codes = std::array<quint32, Qt::Key_Z - Qt::Key_A + 1>;
#ifdef Q_OS_MACOS
    static constexpr Codes fromA{0,  11, 8,  2,  14, 3, 5,  4,  34, 38, 40, 37, 46,
                                 45, 31, 35, 12, 15, 1, 17, 32, 9,  13, 7,  16, 6};
    const std::optional<int> index =
        event.spontaneous() ? positionIn(fromA, event.nativeVirtualKey()) : std::nullopt;
#elif defined(Q_OS_WIN)
    static constexpr Codes fromA{30, 48, 46, 32, 18, 33, 34, 35, 23, 36, 37, 38, 50,
                                 49, 24, 25, 16, 19, 31, 20, 22, 47, 17, 45, 21, 44};
    const std::optional<int> index = positionIn(fromA, event.nativeScanCode());
#else
    static constexpr Codes fromA{38, 56, 54, 40, 26, 41, 42, 43, 31, 44, 45, 46, 58,
                                 57, 32, 33, 24, 27, 39, 28, 30, 55, 25, 53, 29, 52};
    const std::optional<int> index = positionIn(fromA, event.nativeScanCode());
#endif
    return index ? std::optional(static_cast<Qt::Key>(Qt::Key_A + *index)) : std::nullopt;
}

Picking pickingOf(Qt::KeyboardModifiers modifiers)
{
    if (modifiers.testFlag(Qt::ControlModifier)) {
        return Picking::Toggle;
    }
    return modifiers.testFlag(Qt::ShiftModifier) ? Picking::Extend : Picking::Replace;
}

} // namespace tokisuji
