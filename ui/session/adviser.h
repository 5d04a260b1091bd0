#pragma once

#include "ui/session/open_nudge.h"

namespace tokisuji {

/// Finds the way to the next digit, for a hint or a nudge. Each goes on from the last.
class Adviser : public QObject {
    Q_OBJECT

public:
    explicit Adviser(Tutor& tutor);

    /// The H key: goes on with what is open, or else opens a hint.
    void advance();
    void nudge(OpenNudge::About about);

private:
    void seek(const std::function<void(const Advice&)>& present);

    Tutor& tutor_;
    std::optional<Advice> last_;
    /// The last advice is of no use once these are switched.
    TechniqueSet lastTechniques_;
};

} // namespace tokisuji
