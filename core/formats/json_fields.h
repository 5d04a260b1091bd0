#pragma once

#include "core/play/sheet.h"

#include <QJsonObject>

#include <stdexcept>

namespace tokisuji {

/// A field of a saved game is missing or holds something else. what() is the field's name.
class BadField : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Writes typed values into a JSON object. FieldReader has the same calls, so one function can
/// describe a layout for both.
struct FieldWriter {
    QJsonObject& object;

    void operator()(const char* key, bool value) const;
    void operator()(const char* key, Digit digit) const;
    void operator()(const char* key, Colour colour) const;
    void operator()(const char* key, Candidate candidate) const;
    void operator()(const char* key, const CellSet& cells) const;
    void operator()(const char* key, const CandidateSet& candidates) const;
    void operator()(const char* key, const Grid& grid) const;
};

/// Throws BadField.
struct FieldReader {
    const QJsonObject& object;

    void operator()(const char* key, bool& value) const;
    void operator()(const char* key, Digit& digit) const;
    void operator()(const char* key, Colour& colour) const;
    void operator()(const char* key, Candidate& candidate) const;
    void operator()(const char* key, CellSet& cells) const;
    void operator()(const char* key, CandidateSet& candidates) const;
    void operator()(const char* key, Grid& grid) const;

    qint64 number(const char* key, qint64 least, qint64 most) const;
    QJsonArray array(const char* key) const;
};

} // namespace tokisuji
