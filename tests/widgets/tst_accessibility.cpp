#include <QTest>

#include "qml/core/theme.h"
#include "support/chips_examples.h"
#include "support/chips_player.h"
#include "support/screens.h"
#include "support/test_registry.h"
#include "widgets/start_up.h"

#include <QAccessible>
#include <QQuickWidget>

#include <cmath>

namespace baibian {

namespace {

// Returns the contrast ratio of two colours, as WCAG defines it.
double contrastOf(const QColor& a, const QColor& b)
{
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    const auto light = [&](const QColor& color) {
        return 0.05 + 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF())
               + 0.0722 * linear(color.blueF());
    };
    return std::max(light(a) / light(b), light(b) / light(a));
}

// Saves the screen in each language, size and theme.
void savePictures(WindowDriver& app, const QString& stem)
{
    for (const QString language : {"zh_CN", "en"}) {
        app.controller().setLanguage(language);
        QCoreApplication::processEvents();
        for (const QSize size : {QSize(1920, 1080), QSize(800, 600)}) {
            app.resize(size.width(), size.height());
            QTest::qWait(500);
            for (const auto& [theme, menuItem] :
                 {std::pair("dark", "theme3"), {"light", "theme2"}}) {
                app.action(menuItem)->trigger();
                QVERIFY(app.window().view()->grabFramebuffer().save(
                    QString("%1-%2-%3-%4.jpg").arg(stem, language).arg(size.width()).arg(theme),
                    nullptr, 90));
            }
        }
    }
}

// Qt 6.8 exposes every delegate of a view, even one that has no role and only holds other parts.
bool isDelegateWithoutRole(const QAccessibleInterface& part)
{
    const auto* item = qobject_cast<QQuickItem*>(part.object());
    const QQuickItem* content = item != nullptr ? item->parentItem() : nullptr;
    const QQuickItem* view = content != nullptr ? content->parentItem() : nullptr;
    return view != nullptr
           && (view->inherits("QQuickItemView") || view->inherits("QQuickTableView"))
           && (part.role() == QAccessible::NoRole || part.role() == QAccessible::Client);
}

void verifyEveryPartHasAName(WindowDriver& app, const QString& screen)
{
    for (const QAccessibleInterface* part : app.accessibleParts()) {
        const QList unnamed{QAccessible::Notification, QAccessible::ScrollBar};
        QVERIFY2(unnamed.contains(part->role()) || isDelegateWithoutRole(*part)
                     || !part->text(QAccessible::Name).isEmpty(),
                 qPrintable(screen + ": " + part->object()->metaObject()->className()));
        if (part->role() == QAccessible::Button)
            QCOMPARE_GE(part->parent()->indexOfChild(part), 0);
    }
}

// Waits until a screen reader has been told of the screen's hint or result, if it has one.
void awaitWordingOfResult(WindowDriver& app, const QString& screen)
{
    const QMap<QString, QString> expected{
        {"chips", "on the outline. Row "}, {"first-steps", "Put each chip"},
        {"falling", "Space starts"},       {"falling-puzzle", "lands on row"},
        {"chips-solved", "Solved!"},       {"sliding", "Slide the marked"},
        {"tictactoe-over", "wins"},        {"falling-over", "Game over"}};
    await([&] {
        QString news;
        for (const QAccessibleInterface* part : app.accessibleParts()) {
            if (part->role() == QAccessible::Notification)
                news += part->text(QAccessible::Name);
        }
        return news.contains(expected.value(screen));
    });
}

void verifyNoButtonIsCutShort(WindowDriver& app, const QString& screen)
{
    for (const QQuickItem* item : app.items()) {
        if (item->inherits("QQuickText") && item->property("truncated").toBool()) {
            QVERIFY2(!item->parentItem()->inherits("QQuickButton")
                         && !item->parentItem()->parentItem()->inherits("QQuickButton"),
                     qPrintable(screen + ": " + item->property("text").toString()));
        }
    }
}

// The window first shrinks and then grows, because a layout can keep a button's old width.
void verifyButtonsFitTheirText(WindowDriver& app, const QString& screen)
{
    app.resize(760, 520);
    for (const QSize size : {QSize(800, 600), QSize(1280, 800)}) {
        app.resize(size.width(), size.height());
        app.window().view()->grabFramebuffer();
        verifyNoButtonIsCutShort(app, screen);
    }
}

void verifyTabReachesEveryButton(WindowDriver& app, const QString& screen)
{
    QList<QQuickItem*> missed = app.items();
    // Buttons in a list are left out, since the list's arrow keys reach them.
    missed.removeIf([](const QQuickItem* item) {
        const QQuickItem* list = item;
        while (list != nullptr && !list->inherits("QQuickItemView"))
            list = list->parentItem();
        return !item->inherits("QQuickAbstractButton") || !item->isEnabled() || list != nullptr;
    });
    for (int press = 0; press < 80 && !missed.isEmpty(); ++press) {
        app.key(Qt::Key_Tab);
        missed.removeIf([](const QQuickItem* item) { return item->hasActiveFocus(); });
    }
    QVERIFY2(missed.isEmpty(),
             qPrintable(screen + ": "
                        + (missed.isEmpty() ? "" : missed.first()->property("text").toString())));
}

} // namespace

class TestAccessibility : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { setUpApplication(); }
    void init() { failOnWarnings(); }

    void theKeysWorkFromTheStartAndNeverBehindTheHelp()
    {
        const Home home;
        WindowDriver app(home);
        app.key(Qt::Key_3);
        QCOMPARE(app.input().property("selected"), 2);
        app.key(Qt::Key_F1);
        app.key(Qt::Key_L, Qt::ControlModifier);
        QVERIFY(!app.help().isShown());
    }

    // The checks share one tour of the screens, because making each screen is most of their time.
    void everyScreenCanBeHeardReadAndUsedByKeyboard()
    {
        const Home home;
        WindowDriver app(home);
        QHash<QString, int> cells;
        visitEveryScreen(app, [&](const QString& screen) {
            // With BAIBIAN_PICTURES set, the test also saves a picture of every screen.
            if (const QString folder = qEnvironmentVariable("BAIBIAN_PICTURES"); !folder.isEmpty())
                savePictures(app, folder + '/' + screen);
            for (const QAccessibleInterface* part : app.accessibleParts())
                cells[screen] += part->role() == QAccessible::Cell ? 1 : 0;
            verifyEveryPartHasAName(app, screen);
            awaitWordingOfResult(app, screen);
            verifyButtonsFitTheirText(app, screen);
            verifyTabReachesEveryButton(app, screen);
        });
        QCOMPARE(
            (QList{cells["chips"], cells["editor-grid"], cells["sliding"], cells["tictactoe"]}),
            (QList{36, 36, 15, 9}));
    }

    void theSideBarGivesTheKeysBack()
    {
        const Home home;
        WindowDriver app(home);
        const auto isInSideBar = [&] {
            const QQuickItem* focused = app.window().view()->quickWindow()->activeFocusItem();
            return app.rectOf(focused).right() < 100;
        };
        const auto tabToSideBar = [&] {
            for (int press = 0; press < 60 && !isInSideBar(); ++press)
                app.key(Qt::Key_Tab);
            QVERIFY(isInSideBar());
        };
        for (const auto& [key, modifier] :
             {std::pair(Qt::Key_Escape, Qt::NoModifier), std::pair(Qt::Key_Return, Qt::NoModifier),
              std::pair(Qt::Key_L, Qt::ControlModifier),
              std::pair(Qt::Key_3, Qt::ControlModifier)}) {
            tabToSideBar();
            app.key(key, modifier);
            QVERIFY2(!isInSideBar(), qPrintable(QKeySequence(key).toString()));
        }
    }

    void arrowsGoFromPictureToPicture()
    {
        const Home home;
        WindowDriver app(home);
        app.resize(800, 600);
        app.showSliding().setupScreen().setShown(true);
        app.window().view()->grabFramebuffer();
        app.find("balloons")->forceActiveFocus();
        for (const auto& [key, picture] :
             {std::pair(Qt::Key_Down, "koi"), std::pair(Qt::Key_Left, "lanterns"),
              std::pair(Qt::Key_Up, "numbers-columns")}) {
            app.key(key);
            QVERIFY2(app.find(picture)->hasActiveFocus(), picture);
        }
    }

    void textMeetsWcagAAInBothThemes()
    {
        Theme& theme = Theme::instance();
        for (const bool isDark : {true, false}) {
            theme.setDark(isDark);
            QList<std::pair<QColor, QColor>> pairs{{theme.accentText(), theme.accent()},
                                                   {theme.good(), theme.goodSurface()},
                                                   {theme.warning(), theme.warningSurface()},
                                                   {theme.sidebarText(), theme.sidebar()},
                                                   {theme.sidebarText(), theme.sidebarCurrent()},
                                                   {theme.sidebarText(), theme.well()},
                                                   {theme.boardRim(), theme.gold()},
                                                   {theme.boardRim(), theme.die()},
                                                   {Qt::white, theme.litCell()}};
            for (const QColor& ink :
                 {theme.text(), theme.mutedText(), theme.accent(), theme.good(), theme.warning()}) {
                for (const QColor& paper : {theme.window(), theme.surface(), theme.hover()})
                    pairs.append({ink, paper});
            }
            for (const auto& [ink, paper] : pairs)
                QVERIFY2(contrastOf(ink, paper) >= 4.5,
                         qPrintable(ink.name() + " on " + paper.name()));
            // Open and fixed cells differ in lightness, so that colour-blind players can tell them
            // apart.
            QVERIFY(contrastOf(theme.fixedCell(), theme.openCell()) >= 3);
        }
    }

    void withoutMotionAChipIsInPlaceAtOnce()
    {
        const Home home;
        chips::Player app(home);
        app.action("animations")->trigger();
        app.solve();
        int chipCount = 0;
        for (const QQuickItem* item : app.items()) {
            if (const QVariant centre = item->property("centre");
                item->property("travelMs").isValid()) {
                QCOMPARE(item->property("column").toReal(), centre.toPointF().x());
                ++chipCount;
            }
            QVERIFY(!item->property("colors").isValid()); // Only confetti has this property.
        }
        QCOMPARE(chipCount, 8);
    }

    void aFingerDragsAChipAndWorksItsHandles()
    {
        const Home home;
        chips::Player app(home);
        QPointingDevice* screen = QTest::createTouchDevice();
        const auto swipe = [&](QPoint from, QPoint to) {
            QWindow* window = app.window().windowHandle();
            QTest::touchEvent(window, screen).press(0, from);
            QTest::touchEvent(window, screen).move(0, (from + to) / 2);
            QTest::touchEvent(window, screen).move(0, to);
            QTest::touchEvent(window, screen).release(0, to);
        };
        const auto tap = [&](const QString& handle) {
            await([&] { return app.find(handle) != nullptr; });
            const QPoint point = app.rectOf(app.find(handle)).center();
            swipe(point, point);
        };
        swipe(app.pixelOn(0), app.pixelOf({3, 3}));
        QVERIFY(app.position().state(0).fit != chips::Fit::OffBoard);
        tap("turn");
        QCOMPARE(app.pose(0).angle, chips::eighthTurn);
        tap("flip");
        QVERIFY(app.pose(0).mirrored);
    }
};

const TestRegistration<TestAccessibility> accessibilityTest;

} // namespace baibian

#include "tst_accessibility.moc"
