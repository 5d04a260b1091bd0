# What `cmake --install` copies, and the Debian package that `cpack -G DEB` makes of it.
# Translations, lessons and stock puzzles are built into the programs.

set(id org.tokisuji.Tokisuji)
set(data ${CMAKE_INSTALL_DATADIR})
install(TARGETS tokisuji tokisuji-cli)
install(TARGETS tokisuji-text tokisuji-print tokisuji-scan
    DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/tokisuji)
install(FILES resources/desktop/${id}.desktop DESTINATION ${data}/applications)
install(FILES resources/desktop/${id}.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES resources/desktop/${id}.xml DESTINATION ${data}/mime/packages)
install(FILES README.md README.ja.md DESTINATION ${data}/doc/tokisuji)
install(FILES LICENSE DESTINATION ${data}/doc/tokisuji RENAME copyright)
install(DIRECTORY docs DESTINATION ${data}/doc/tokisuji)

# tokisuji_install_made(<source> <destination> <command>...)
# Installs what the command prints when it is given the source.
function(tokisuji_install_made source destination)
    cmake_path(GET destination PARENT_PATH folder)
    set(made ${PROJECT_BINARY_DIR}/made/${destination})
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/made/${folder})
    add_custom_command(OUTPUT ${made} DEPENDS ${source} VERBATIM
        COMMAND ${ARGN} ${PROJECT_SOURCE_DIR}/${source} > ${made})
    target_sources(desktop_files PRIVATE ${made})
    install(FILES ${made} DESTINATION ${folder})
endfunction()
add_custom_target(desktop_files ALL)
add_dependencies(tokisuji desktop_files)

find_program(RSVG_CONVERT rsvg-convert REQUIRED)
set(icon resources/icons/tokisuji.svg)
install(FILES ${icon} DESTINATION ${data}/icons/hicolor/scalable/apps RENAME ${id}.svg)
foreach(size 16 22 24 32 48 64 128 256 512)
    tokisuji_install_made(${icon} ${data}/icons/hicolor/${size}x${size}/apps/${id}.png
        ${RSVG_CONVERT} --width ${size} --height ${size})
endforeach()

find_program(GZIP gzip REQUIRED)
set(compress ${GZIP} --best --no-name --stdout)
set(man ${CMAKE_INSTALL_MANDIR})
foreach(page tokisuji.1 tokisuji-cli.1)
    tokisuji_install_made(resources/man/${page} ${man}/man1/${page}.gz ${compress})
    tokisuji_install_made(resources/man/ja/${page} ${man}/ja/man1/${page}.gz ${compress})
endforeach()
tokisuji_install_made(resources/debian/changelog ${data}/doc/tokisuji/changelog.gz ${compress})

# Libraries that are linked are found by dpkg-shlibdeps. What Qt loads by name is not.
file(STRINGS scripts/packages.txt loaded REGEX "^run ")
list(TRANSFORM loaded REPLACE "^run " "")
list(JOIN loaded ", " CPACK_DEBIAN_PACKAGE_DEPENDS)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME tokisuji)
set(CPACK_PACKAGE_CONTACT "The Tokisuji developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "number place (Sudoku) player whose hints teach")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Explained hints, lessons, practice and printed booklets, in English and\nJapanese.")
# Debian keeps the section `games` for programs in /usr/games.
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_STRIP_FILES ON)
# Whatever the umask of whoever makes the package.
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
include(CPack)
