#pragma once

#include "core/techniques/catalogue.h"

#include <QStringList>

#include <set>

/// What a booklet must explain, since a reader on paper has no lessons to turn to.
namespace tokisuji {

/// Sentences on how cells are named, and on the words that these techniques' definitions use.
QStringList termsFor(const TechniqueSet& techniques, const std::set<HouseKind>& houses);
std::set<HouseKind> houseKindsOf(const Rules& rules);
/// How to answer "Where can 4 go in row 6?"
QString howToScan();
QString definitionOf(Technique technique);
/// How a person finds it.
QString adviceOn(Technique technique);

} // namespace tokisuji
