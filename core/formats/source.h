#pragma once

#include <QIODevice>
#include <QString>

#include <memory>

namespace tokisuji {

/// Something to read puzzles from, opened.
struct Source {
    static Source file(const QString& path);
    static Source text(const QString& text);
    static Source standardInput();
    /// A command-line argument: a file, unless there is none and it looks like a puzzle, even a
    /// mistyped one.
    static Source named(const QString& argument);

    /// Empty for a text.
    QString name;
    /// Null if it could not be opened; `error` then says why.
    std::unique_ptr<QIODevice> device;
    QString error;
};

} // namespace tokisuji
