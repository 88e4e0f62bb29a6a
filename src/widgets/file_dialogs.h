#pragma once

#include "model/core/shell.h"

#include <QCoreApplication>

class QFileDialog;
class QWidget;

namespace baibian {

/// Asks for files, without an event loop of its own, and remembers the folder.
class FileDialogs {
    Q_DECLARE_TR_FUNCTIONS(FileDialogs)

public:
    FileDialogs(QWidget& window, Shell& shell) : m_window(window), m_shell(shell) {}

    void askToOpen() const;
    void askToSave(const SaveRequest& request) const;

private:
    QFileDialog* makeDialog(const QString& title,
                            const std::function<void(const QString&)>& chosen) const;

    QWidget& m_window;
    Shell& m_shell;
};

} // namespace baibian
