#pragma once

#include <QQmlEngine>

namespace baibian {

/// The window's QML engine, set up for a quick start.
class ViewEngine : public QQmlEngine {
public:
    /// Starts to load the root file and `firstPage` on the engine's own thread, so that they are
    /// nearly ready when the window has appeared.
    explicit ViewEngine(const QString& firstPage);

    /// Returns the address of a file of the QML module, such as "core/Main.qml".
    static QUrl urlOf(const QString& file) { return QUrl("qrc:/qt/qml/Baibian/View/" + file); }
    static QUrl rootUrl() { return urlOf("core/Main.qml"); }
};

} // namespace baibian
