#pragma once

#include "core/formats/refusal.h"

/// Cages, signs, dots and lines in a design's text and in messages.
namespace tokisuji {

struct ClueNames {
    /// In a design's text, so it never changes.
    const char* term;
    const char* fPuzzlesKey;
    /// For the user, untranslated.
    const char* label;
    /// Likewise, as a rule. That of a whisper takes its value.
    const char* sentence;
};

/// Of a kind that is drawn.
const ClueNames& namesOf(ClueKind kind);

/// One term for each kind, such as `cage=12a1a2+7a3b3`, and one for each negative rule.
QStringList termsOfClues(const Clues& clues);
/// False if the term is of another rule. Throws a Refusal if it is damaged.
bool addClueTerm(QStringView name, QStringView value, Clues& clues);

/// Names the clue by its kind and its cells. `cause` is a sentence.
Refusal wrongClue(const Clue& clue, const QString& cause);
/// Throws a Refusal if no grid with this side can have one of them, or if they are too many.
void checkClues(const Clues& clues, int side);

} // namespace tokisuji
