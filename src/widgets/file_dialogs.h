#pragma once

#include "model/core/app_controller.h"

#include <QCoreApplication>

class QFileDialog;
class QWidget;

namespace baibian {

/// Shows the Open and Save dialogs without blocking, and remembers the last folder.
class FileDialogs {
    Q_DECLARE_TR_FUNCTIONS(FileDialogs)

public:
    FileDialogs(QWidget& window, AppController& app) : m_window(window), m_app(app) {}

    void askToOpen() const;
    void askToImportPlayers() const;
    void askToSave(const SaveRequest& request) const;

private:
    QFileDialog* makeDialog(const QString& title) const;

    QWidget& m_window;
    AppController& m_app;
};

} // namespace baibian
