#include "app/cli/inputs.h"

#include "core/formats/puzzle_reader.h"
#include "core/formats/source.h"

namespace tokisuji {
namespace {

bool streamInputs(QIODevice& device, const QString& name, const std::function<bool(Input)>& take)
{
    PuzzleReader reader(device);
    while (std::optional<Record> record = reader.next()) {
        if (!take({name + u':' + QString::number(record->line), std::move(record->reading)})) {
            return false;
        }
    }
    return true;
}

} // namespace

void forEachInput(const QStringList& arguments, const std::function<bool(Input)>& take)
{
    int number = 0;
    for (const QString& argument : arguments.isEmpty() ? QStringList{"-"} : arguments) {
        ++number;
        const Source source = argument == u"-" ? Source::standardInput() : Source::named(argument);
        const QString name =
            source.name.isEmpty() ? QStringLiteral("<argument %1>").arg(number) : source.name;
        if (!(source.device ? streamInputs(*source.device, name, take)
                            : take({name, Fault{source.error}}))) {
            return;
        }
    }
}

} // namespace tokisuji
