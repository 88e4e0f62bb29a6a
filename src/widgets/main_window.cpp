#include "widgets/main_window.h"

#include "paint/core/icons.h"
#include "qml/core/theme.h"

#include <QDragEnterEvent>
#include <QFileDialog>
#include <QKeyEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QQmlComponent>
#include <QQuickWidget>
#include <QScreen>

namespace baibian {

MainWindow::MainWindow(AppController& app, std::unique_ptr<ViewEngine> engine)
    : m_app(app),
      m_engine(std::move(engine)),
      m_appearance(*app.players(), *this),
      m_menus(*this, app, m_appearance)
{
    m_engine->preload(ViewEngine::urlOf(app.current()->qmlFile("Page")));
    setWindowTitle(tr("Baibian"));
    setWindowIcon(renderedIcon("baibian", Qt::black));
    setAcceptDrops(true);
    setMinimumSize(smallestSize);
    const QVariant geometry = app.players()->windowSettings().value(PlayerRoster::geometrySetting);
    if (!restoreGeometry(QByteArray::fromBase64(geometry.toByteArray())))
        resize(QSize(1280, 800).boundedTo(screen()->availableSize() * 0.92));

    using namespace std::chrono_literals;
    m_geometryDelay.setSingleShot(true);
    m_geometryDelay.setInterval(400ms);
    connect(&m_geometryDelay, &QTimer::timeout, this, &MainWindow::rememberGeometry);
    // This is queued, because it deletes the menu from which the language has just been chosen.
    connect(&app, &AppController::languageChanged, this, &MainWindow::reload, Qt::QueuedConnection);
    connect(&app, &AppController::gamesAboutToClose, this, &MainWindow::unloadRoot);
    // This is queued, so that a screen that closes together with the switch is not loaded first.
    connect(&app, &AppController::gamesOpened, this, &MainWindow::reload, Qt::QueuedConnection);
}

MainWindow::~MainWindow()
{
    // The view has to go before its engine, but as a child widget it would outlive the members.
    delete m_view;
}

void MainWindow::bringToFront()
{
    setWindowState(windowState() & ~Qt::WindowMinimized);
    raise();
    activateWindow();
}

// Tracks the player's input. If the first click of a double-click opens another screen, the second
// click is dropped so that it cannot hit anything there.
bool MainWindow::eventFilter(QObject* watched, QEvent* event)
{
    const auto screenNow = [this] { return ShownScreen{m_app.current(), m_app.screens()->top()}; };
    const auto* key = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride
                          ? dynamic_cast<const QKeyEvent*>(event)
                          : nullptr;
    const bool isModifier =
        key != nullptr && key->key() >= Qt::Key_Shift && key->key() <= Qt::Key_Alt;
    if (event->type() == QEvent::MouseButtonPress || (key != nullptr && !isModifier))
        m_app.importer().notePlayerInput();
    if (event->type() == QEvent::MouseButtonPress) {
        m_screenAtPress = screenNow();
        Theme::instance().setShowsFocus(false);
    }
    if (key != nullptr
        && (key->key() == Qt::Key_Tab || key->key() == Qt::Key_Backtab || key->key() == Qt::Key_F1
            || key->keyCombination() == (Qt::CTRL | Qt::Key_L)))
        Theme::instance().setShowsFocus(true);
    if (event->type() == QEvent::MouseButtonDblClick && screenNow() != m_screenAtPress)
        return true;
    return QMainWindow::eventFilter(watched, event);
}

void MainWindow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::ActivationChange || event->type() == QEvent::WindowStateChange)
        m_app.setWindowActive(isActiveWindow() && !isMinimized());
    QMainWindow::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    rememberGeometry();
    QMainWindow::closeEvent(event);
}

void MainWindow::moveEvent(QMoveEvent* event)
{
    m_geometryDelay.start();
    QMainWindow::moveEvent(event);
}

// The QML is loaded after the first paint, so that the window appears at once on a slow machine.
void MainWindow::paintEvent(QPaintEvent* event)
{
    if (m_view == nullptr)
        QMetaObject::invokeMethod(this, &MainWindow::loadView, Qt::QueuedConnection);
    QMainWindow::paintEvent(event);
}

void MainWindow::resizeEvent(QResizeEvent* event)
{
    m_geometryDelay.start();
    QMainWindow::resizeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    const QMimeData* offer = event->mimeData();
    if (!m_app.players()->current()->hidesFiles()
        && (offer->hasUrls() || offer->hasText() || offer->hasImage())) {
        // The drop is always a copy, because a file manager deletes the file after a move.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_app.openMimeData(*event->mimeData());
}

void MainWindow::loadView()
{
    if (m_view != nullptr)
        return;
    m_view = new QQuickWidget(m_engine.get(), this);
    // The QML covers the whole view, so the window's background need not be painted under it.
    m_view->setAttribute(Qt::WA_OpaquePaintEvent);
    m_view->resize(width(), height() - menuBar()->height());
    m_view->setAcceptDrops(false);
    m_view->installEventFilter(this);
    m_view->setResizeMode(QQuickWidget::SizeRootObjectToView);
    // Measuring a font opens it, which is best done now, while the engine's thread is still
    // loading.
    for (const QFont& font : Theme::commonFonts())
        QFontMetrics(font).height();
    loadRoot();
    // This is queued, so that the first frame shows a save or a picture that has been read by now.
    QMetaObject::invokeMethod(this, &MainWindow::showView, Qt::QueuedConnection);
}

void MainWindow::showView()
{
    setCentralWidget(m_view);
    m_view->show(); // The view must be shown before setFocus(), or the QML would not get the focus.
    m_view->setFocus();
    repaint(); // An update() would wait behind the events that are already queued.
    passOnEarlyKeys();
    emit viewShown();
}

// Keys that were pressed before the board appeared take effect once its game has been read.
void MainWindow::passOnEarlyKeys()
{
    const Session* session = m_app.current()->session();
    if (session->phase() == Session::Loading)
        connect(session, &Session::changed, this, &MainWindow::passOnEarlyKeys,
                static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
    else
        m_keyNormalizer.stopHoldingKeys();
}

void MainWindow::loadRoot()
{
    // QQuickWidget::setSource() cannot set the root's required property before Qt 6.9.
    const QUrl url = ViewEngine::rootUrl();
    auto* component = new QQmlComponent(m_engine.get(), url, m_view);
    // The root gets its size at once, so that everything is laid out only once.
    QObject* root = component->createWithInitialProperties({{"app", QVariant::fromValue(&m_app)},
                                                            {"width", m_view->width()},
                                                            {"height", m_view->height()}});
    if (root == nullptr)
        qFatal("%s", qPrintable(component->errorString()));
    m_view->setContent(url, component, root);
}

// Closes everything that refers to a game.
void MainWindow::unloadRoot()
{
    for (QFileDialog* dialog : findChildren<QFileDialog*>())
        dialog->reject();
    if (m_view != nullptr)
        m_view->setSource({});
}

// The QML holds no state of any game, so it is simply loaded again for another language or player.
void MainWindow::reload()
{
    m_appearance.apply();
    setWindowTitle(tr("Baibian"));
    m_menus.rebuild();
    if (m_view != nullptr) {
        m_view->setSource({});
        loadRoot();
        passOnEarlyKeys();
    }
}

void MainWindow::rememberGeometry()
{
    m_app.players()->windowSettings().setValue(PlayerRoster::geometrySetting,
                                               QString::fromLatin1(saveGeometry().toBase64()));
}

} // namespace baibian
