#pragma once

#include "widgets/key_event_normalizer.h"
#include "widgets/menus.h"
#include "widgets/view_engine.h"

#include <QMainWindow>

class QQuickWidget;

namespace baibian {

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// This leaves room for a title bar and a panel on an 800×600 screen.
    static constexpr QSize smallestSize{760, 520};
    /// `app` must outlive the window. Pass an engine that was made earlier, so that its QML is
    /// already loading.
    explicit MainWindow(AppController& app,
                        std::unique_ptr<ViewEngine> engine = std::make_unique<ViewEngine>());
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    /// Returns the QML view, which is null until the window has first been painted.
    QQuickWidget* view() const { return m_view; }
    void bringToFront();
    DesktopTheme& desktopTheme() { return m_appearance.desktopTheme(); }

signals:
    /// Emitted once, when the first board has been drawn.
    void viewShown();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void moveEvent(QMoveEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    using ShownScreen = std::pair<const Game*, const AppScreen*>;

    void loadView();
    void showView();
    void passOnEarlyKeys();
    void loadRoot();
    void unloadRoot();
    void reload();
    void rememberGeometry();

    AppController& m_app;
    std::unique_ptr<ViewEngine> m_engine;
    AppearanceController m_appearance;
    Menus m_menus;
    KeyEventNormalizer m_keyNormalizer{*this};
    QQuickWidget* m_view = nullptr;
    QTimer m_geometryDelay;
    ShownScreen m_screenAtPress;
};

} // namespace baibian
