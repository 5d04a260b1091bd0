#pragma once

#include "core/formats/programs/ksudoku.h"
#include "core/formats/text_source.h"

#include <QXmlStreamReader>

namespace tokisuji {

/// Streams one document of OpenSudoku or KSudoku, and leaves what follows it.
class XmlPuzzles {
public:
    static bool startsAt(QByteArrayView text);

    explicit XmlPuzzles(TextSource& text) : text_(text), firstLine_(text.line()) {}

    /// None once the document has ended, or has broken off with a fault.
    std::optional<Record> next();

private:
    /// These throw a Refusal.
    void feed();
    std::optional<Record> takeToken();
    std::optional<Record> takeStart();
    std::optional<Record> takeEnd();

    TextSource& text_;
    qint64 firstLine_;
    QXmlStreamReader xml_;
    /// Fed since the last token.
    qsizetype pending_ = 0;
    int depth_ = 0;
    bool ended_ = false;
    /// Of the innermost element.
    QString characters_;
    Credits credits_;
    std::optional<KSudokuSave> ksudoku_;
    /// Why the save is refused. The rest of it is still passed over.
    std::optional<Record> refusal_;
};

} // namespace tokisuji
