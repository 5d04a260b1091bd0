tokisuji_program(tokisuji-cli FOLDERS cli USES tokisuji_formats tokisuji_print Qt6::Concurrent)
tokisuji_program(tokisuji FOLDERS gui USES tokisuji_widgets)
