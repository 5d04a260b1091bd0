#include "ui/text/line_breaks.h"

#include <QRegularExpression>

namespace tokisuji {
namespace {

const QRegularExpression& joint()
{
    static const QRegularExpression pattern(QStringLiteral(
        R"((?<=\d)(?=[行列])|(?<=[行列])(?=[\d目])|(?=[\p{Hiragana}\p{Han}]{1,3}。))"));
    return pattern;
}

const QRegularExpression& spaceInName()
{
    static const QRegularExpression pattern(QStringLiteral(R"((?<=row|column) (?=\d))"));
    return pattern;
}

} // namespace

bool mayBreakAt(const QString& text, qsizetype position)
{
    const auto matchesAt = [&](const QRegularExpression& pattern, qsizetype offset) {
        return pattern
            .match(text, offset, QRegularExpression::NormalMatch,
                   QRegularExpression::AnchorAtOffsetMatchOption)
            .hasMatch();
    };
    return position == 0 || position == text.size() ||
           !(matchesAt(joint(), position) || matchesAt(spaceInName(), position - 1));
}

QString withUnbrokenNames(QString text)
{
    constexpr QChar wordJoiner(0x2060);
    return text.replace(joint(), wordJoiner).replace(spaceInName(), QChar(QChar::Nbsp));
}

} // namespace tokisuji
