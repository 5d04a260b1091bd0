#include "core/formats/grids/free_text.h"

#include "core/formats/encoding.h"
#include "core/formats/grids/row_cells.h"

#include <utility>

namespace tokisuji {

void FreeText::take(qint64 line, const QString& text)
{
    LineKind kind = classifyLine(text);
    if (std::holds_alternative<EmptyLine>(kind) ||
        (std::holds_alternative<Prose>(kind) && grids_.isBetweenBands())) {
        grids_.gap();
    } else if (stack_.wantsRows() && !std::holds_alternative<Section>(kind) &&
               !text.trimmed().startsWith(u'#')) {
        stack_.addRow(line, folded(text));
    } else if (auto* row = std::get_if<GridRow>(&kind)) {
        if (!fragments_.finishWith(withoutSeparators(row->text))) {
            fragments_.flush();
            row->line = line;
            grids_.add(std::move(*row));
        }
    } else if (const auto* fragment = std::get_if<Fragment>(&kind)) {
        grids_.finish();
        stack_.flush();
        fragments_.add(line, fragment->cells);
    } else if (std::holds_alternative<Decoration>(kind)) {
        grids_.border(text);
    } else {
        fragments_.flush();
        grids_.finish();
        takeOther(line, std::move(kind));
    }
}

void FreeText::takeOther(qint64 line, LineKind kind)
{
    if (const auto* section = std::get_if<Section>(&kind)) {
        stack_.open(*section, line);
    } else if (const auto* move = std::get_if<LoggedMove>(&kind)) {
        stack_.apply(line, *move);
    } else if (const auto* credit = std::get_if<Credit>(&kind)) {
        stack_.flush();
        credits_.*credit->field = credit->text;
        hasCredits_ = true;
    } else if (const auto* prose = std::get_if<Prose>(&kind)) {
        sawLink_ = sawLink_ || prose->hasLink;
        if (prose->headsAnswers) {
            stack_.flush();
            inAnswers_ = anyPuzzle_;
        }
    } else if (auto* puzzles = std::get_if<WholePuzzles>(&kind)) {
        stack_.flush();
        inAnswers_ = inAnswers_ || (puzzles->headsAnswers && anyPuzzle_);
        for (Record& record : puzzles->records) {
            record.line = line;
            deliver(std::move(record));
        }
    }
}

void FreeText::flush()
{
    fragments_.flush();
    grids_.finish();
    stack_.flush();
}

void FreeText::deliver(Record record)
{
    if (const auto* state = std::get_if<PuzzleState>(&record.reading)) {
        if (inAnswers_ && state->givens.isFull()) {
            return;
        }
        inAnswers_ = false;
        anyPuzzle_ = true;
    }
    if (std::exchange(hasCredits_, false)) {
        record.credits = std::exchange(credits_, {});
    }
    out_.push_back(std::move(record));
}

} // namespace tokisuji
