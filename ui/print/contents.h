#pragma once

#include "core/generate/workshop.h"
#include "core/library/collection_store.h"
#include "ui/print/booklet.h"

/// Filling a booklet with puzzles.
namespace tokisuji {

/// Adds a section, and rates its puzzles. Returns the indices of those that were
/// left out because they are not proper puzzles.
std::vector<int> addSection(Booklet& booklet, const QString& heading,
                            const std::vector<PuzzleState>& puzzles,
                            const ProgressReport& progress);

/// Adds a section of new puzzles. If time runs out, it has those that were made.
Workshop::Ending addSection(Booklet& booklet, Workshop& workshop, const Workshop::Task& task,
                            const ProgressReport& progress);

/// What to say when time ran out on the section that was added last.
QString shortfallOf(const Booklet& booklet, const Workshop::Task& task);

/// Makes the booklet a collection, in the order of the printed numbers. Returns the collection's
/// name, which gives the numbers unless they start at 1. Throws LibraryError.
QString keepInLibrary(const Booklet& booklet, const CollectionStore& collections);

} // namespace tokisuji
