#pragma once

#include <QQmlEngine>

namespace baibian {

/// The window's QML engine, set up for a quick start.
class ViewEngine : public QQmlEngine {
public:
    /// Starts to load the root file.
    ViewEngine();

    /// Starts to load a file on the engine's own thread, so that it is ready when it is needed.
    void preload(const QUrl& url);

    /// Returns the address of a file of the QML module, such as "core/Main.qml".
    static QUrl urlOf(const QString& file) { return QUrl("qrc:/qt/qml/Baibian/View/" + file); }
    static QUrl rootUrl() { return urlOf("core/Main.qml"); }
};

} // namespace baibian
