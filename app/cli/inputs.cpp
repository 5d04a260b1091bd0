#include "app/cli/inputs.h"

namespace tokisuji {

InputStream::InputStream(const QStringList& arguments)
    : arguments_(arguments.isEmpty() ? QStringList{"-"} : arguments), names_(arguments_.size())
{
}

std::optional<InputStream::Item> InputStream::next()
{
    while (true) {
        if (std::optional<Record> record = reader_ ? reader_->next() : std::nullopt) {
            return Item{current_, std::move(*record)};
        }
        reader_.reset();
        if (current_ + 1 == arguments_.size()) {
            return std::nullopt;
        }
        const QString& argument = arguments_.at(++current_);
        source_ = argument == u"-" ? Source::standardInput() : Source::named(argument);
        names_[current_] = source_.name.isEmpty()
                               ? QStringLiteral("<argument %1>").arg(current_ + 1)
                               : source_.name;
        if (!source_.device) {
            return Item{current_, {0, Fault{source_.error}}};
        }
        reader_.emplace(*source_.device);
    }
}

QString InputStream::where(const Item& item) const
{
    const QString& name = names_[item.argument];
    return item.record.line == 0 ? name : name + u':' + QString::number(item.record.line);
}

void forEachInput(const QStringList& arguments, const std::function<bool(Input)>& take)
{
    InputStream stream(arguments);
    for (auto item = stream.next(); item && take({stream.where(*item), item->record.reading});
         item = stream.next()) {
    }
}

} // namespace tokisuji
