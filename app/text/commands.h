#pragma once

#include "app/cli/command.h"

namespace tokisuji {

Command solveCommand();
Command rateCommand();
Command explainCommand();
Command hintCommand();
Command whyCommand();
Command reviewCommand();
Command convertCommand();
Command scanCommand();
Command generateCommand();
Command techniquesCommand();

} // namespace tokisuji
