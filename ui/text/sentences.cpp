#include "ui/text/sentences.h"

#include "ui/text/lists.h"
#include "ui/text/names.h"

namespace tokisuji {
namespace {

/// MessageId lists what each %n stands for.
QString patternOf(MessageId id)
{
    switch (id) {
    case MessageId::LookAt:
        return Words::tr("Look at %1.");
    case MessageId::LookAtDigitIn:
        return Words::tr("Look at where %1 can go in %2.");
    case MessageId::LastCell:
        return Words::tr("The last empty cell of %2 is %1, and the only digit missing is %3.");
    case MessageId::OnlyPlace:
        return Words::tr("The only place for %1 in %2 is %3.");
    case MessageId::BlockedByDigits:
        return Words::tr("The other empty cells are blocked by %1.");
    case MessageId::BlockedPartly:
        return Words::tr("Some of the other empty cells are blocked by %1. The rest were ruled "
                         "out earlier.");
    case MessageId::BlockedByErasures:
        return Words::tr("The other empty cells were ruled out earlier.");
    case MessageId::PeersHoldTheRest:
        return Words::tr("Its row, column and box already hold %1. Only %2 is left.");
    case MessageId::OnlyCandidateLeft:
        return Words::tr("Its row, column and box, and the candidates erased earlier, rule out "
                         "every digit but %1.");
    case MessageId::Place:
        return Words::tr("So %1 must be %2.");
    case MessageId::Confined:
        return Words::tr("In %2, the digit %1 fits only in %3. Wherever it goes it lies in %4, so "
                         "the rest of %4 cannot hold it.");
    case MessageId::NakedPair:
        return Words::tr("Only %1 fit in %2. Whichever way round they go, these two cells use up "
                         "both digits.");
    case MessageId::NakedTuple:
        return Words::tr("Only %1 fit in %2. In whatever order they go, these %3 cells use up all "
                         "%3 digits.");
    case MessageId::HiddenPair:
        return Words::tr("The only places for %1 in %2 are %3. Whichever way round they go, these "
                         "two digits fill both cells.");
    case MessageId::HiddenTuple:
        return Words::tr("The only places for %1 in %2 are %3. In whatever order they go, these "
                         "%4 digits fill all %4 cells.");
    case MessageId::FishInRows:
        return Words::tr("In %2, the digit %1 fits only in %3. Each of these rows needs its own "
                         "%1, so between them they use up the %1 of each of those columns.");
    case MessageId::FishInColumns:
        return Words::tr("In %2, the digit %1 fits only in %3. Each of these columns needs its own "
                         "%1, so between them they use up the %1 of each of those rows.");
    case MessageId::Erase:
        return Words::tr("So erase %1.");
    case MessageId::AlsoShares:
        return Words::tr("The %1 cells also share %2, so erase %3 too.");
    case MessageId::OtherSideAlsoErases:
        return Words::tr("Seen from its other side, the same step also erases %1.");
    case MessageId::LeavesOneDigit:
        return Words::tr("That leaves only %1 for %2.");
    case MessageId::LeavesOnePlace:
        return Words::tr("That leaves %3 as the only place for %1 in %2.");
    case MessageId::WrongDigit:
        return Words::tr("One digit is wrong: %1.");
    case MessageId::WrongDigits:
        return Words::tr("Some digits are wrong: %1.");
    case MessageId::WronglyErased:
        return Words::tr("It was a mistake to erase %1.");
    case MessageId::CorrectBeforeGoingOn:
        return Words::tr("No step can be trusted until this is put right.");
    }
    return {};
}

struct ArgumentWriter {
    const Dress& dress;

    QString operator()(Count count) const { return nameOf(count); }
    QString operator()(const Erasures& erasures) const { return listOf(erasures, dress); }
    QString operator()(const Entries& entries) const { return listOf(entries, dress); }
    template <typename Element>
    QString operator()(const BitSet<Element>& set) const
    {
        return dress(listOf(set));
    }
};

} // namespace

QString sentenceOf(const Message& message, const Emphasis& emphasis)
{
    // In one pass: a digit after a place-holder, as in "%2" then "1", must not be read as "%21".
    const QString pattern = patternOf(message.id);
    QString sentence;
    for (qsizetype i = 0; i < pattern.size(); ++i) {
        if (pattern[i] != u'%') {
            sentence += pattern[i];
            continue;
        }
        const Argument& argument = message.arguments.at(pattern[++i].digitValue() - 1);
        const Dress dress = [&](const QString& words) {
            return emphasis && argument.role != Role::Plain ? emphasis(words, argument.role)
                                                            : words;
        };
        sentence += std::visit(ArgumentWriter{dress}, argument.value);
    }
    return sentence;
}

QString textOf(const Frames& frames)
{
    QStringList sentences;
    for (const Frame& frame : frames) {
        for (const Message& message : frame.messages) {
            sentences << sentenceOf(message);
        }
    }
    return joinSentences(sentences);
}

} // namespace tokisuji
