#pragma once

#include "core/step/technique.h"

#include <vector>

namespace tokisuji {

/// Close relatives share a lesson. Its text is resources/lessons/LANGUAGE/ID.md.
struct Lesson {
    enum class Kind : std::uint8_t {
        Rules,    ///< its example starts from the rules, and it has no practice
        Teaching, ///< the lesson of its techniques
        TwoSides, ///< its examples are tuples to turn over
    };

    std::string_view id;
    /// Those that its examples and practice show.
    std::vector<Technique> techniques;
    Kind kind = Kind::Teaching;

    Level level() const;
};

/// In the order of reading.
const std::vector<Lesson>& syllabus();
const Lesson& lessonOn(Technique technique);

} // namespace tokisuji
