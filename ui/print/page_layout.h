#pragma once

#include <QRectF>

#include <array>
#include <cstdint>
#include <vector>

namespace tokisuji {

enum class PerPage : std::uint8_t { One = 1, Two = 2, Four = 4, Six = 6 };
inline constexpr std::array allPerPage{PerPage::One, PerPage::Two, PerPage::Four, PerPage::Six};

/// The parts of one page, in the units of the rectangle that it is given.
struct PageLayout {
    struct Slot {
        QRectF caption;
        QRectF grid;
    };

    PageLayout(const QRectF& page, PerPage perPage);

    QRectF header;
    QRectF footer;
    /// In reading order.
    std::vector<Slot> places;
};

} // namespace tokisuji
