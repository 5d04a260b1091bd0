tokisuji_program(tokisuji app/gui ui/window)
tokisuji_program(tokisuji-scan app/scan core/vision)

# The command line. See handover/handover.h.
tokisuji_folder(app/handover)
target_compile_definitions(app_handover PRIVATE ${TOKISUJI_FINDS_LIBEXEC})
tokisuji_folder(app/cli app/handover core/import core/rating ui/text)
tokisuji_program(tokisuji-cli app/front app/handover core/exact)
tokisuji_program(tokisuji-text app/text app/cli)
tokisuji_program(tokisuji-print app/print app/cli ui/print)
add_dependencies(tokisuji-cli tokisuji-text tokisuji-print tokisuji-scan)
