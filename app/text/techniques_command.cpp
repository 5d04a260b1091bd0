#include "app/cli/batch.h"
#include "app/text/commands.h"
#include "ui/text/names.h"

#include <algorithm>

namespace tokisuji {
namespace {

void runTechniques(const Arguments& arguments, Console& console)
{
    std::vector<TechniqueInfo> listed(ladder().begin(), ladder().end());
    std::ranges::stable_partition(listed, std::not_fn(&TechniqueInfo::isOptional));
    for (const TechniqueInfo& info : listed) {
        const QString id = fromAscii(info.id);
        const QString name = nameOf(info.technique);
        const QString level = fromAscii(idOf(info.level));
        console.print(arguments.json() ? jsonLine({{"id", id}, {"name", name}, {"level", level}})
                                       : QStringList{id, name, level}.join(u'\t'));
    }
}

} // namespace

Command techniquesCommand()
{
    return {"techniques",
            Cli::tr("List the techniques, in the order that hints try them."),
            Command::Input::None,
            {jsonOption()},
            runTechniques};
}

} // namespace tokisuji
