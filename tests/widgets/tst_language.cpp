#include <QTest>

#include "files/chips/bundled_packs.h"
#include "support/chips_examples.h"
#include "support/screens.h"
#include "support/test_registry.h"
#include "widgets/start_up.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>

namespace baibian {

namespace {

bool isEnglish(QString text)
{
    static const QRegularExpression notTranslated(
        "Ctrl|Shift|Enter|Delete|Esc|Tab|Letter|PDF|SGF|psq|rec\\b|Swap2|CSV|DNF|TPS|WASD|IJKL|[fF]"
        "umen|[bB]aibian");
    static const QRegularExpression word("[A-Za-z]{3}");
    return text.remove(notTranslated).contains(word);
}

} // namespace

class TestLanguage : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { setUpApplication(); }
    void init() { failOnWarnings(); }

    void inChineseNothingIsLeftInEnglish()
    {
        const Home home;
        Sandbox(home).controller().setLanguage("zh_CN");
        {
            WindowDriver app(home);
            visitEveryScreen(app, [&](const QString& screen) {
                for (const QAccessibleInterface* part : app.accessibleParts()) {
                    const QString text =
                        part->text(QAccessible::Name) + ' ' + part->text(QAccessible::Description);
                    QVERIFY2(!isEnglish(text), qPrintable(screen + ": " + text));
                }
            });
            for (const QMenu* menu : app.window().findChildren<QMenu*>()) {
                for (const QAction* action : menu->actions())
                    QVERIFY2(!isEnglish(action->text()) || action->text().contains("English")
                                 || action->text().contains("Language"),
                             qPrintable(action->text()));
            }
            for (const chips::BundledPack& pack : chips::BundledPack::all()) {
                for (const chips::Level& level : pack.read().levels)
                    QVERIFY2(!isEnglish(level.name.text()), qPrintable(level.name.text()));
            }
            const QMessageBox box(QMessageBox::NoIcon, {}, {}, QMessageBox::Cancel);
            QVERIFY(box.button(QMessageBox::Cancel)->text().startsWith("取消"));
            app.controller().setLanguage({});
        }
        QCOMPARE(Sandbox(home).game().title(), "Chips");
    }

    void changingTheLanguageLosesNothing()
    {
        // Saving fails here, so anything that the change dropped would be gone for good.
        const Home home;
        home.write("data", "in the way");
        WindowDriver app(home);
        app.session().play(chips::dropAt(chips::Square, 1, 1));
        await([&] { return app.notices().kind() == Notices::Kind::SaveFailure; });
        app.notices().dismiss();
        app.run("makeYourOwn");
        chips::LevelEditor& editor = *app.game().editor();
        editor.gridEdit()->beginStroke(0, 0);
        const chips::BoardDraft painted = editor.draft().boardDraft;

        app.controller().setLanguage("zh_CN");
        await([&] { return !isEnglish(app.textOf("tryIt")); });
        QCOMPARE(editor.mode(), chips::LevelEditor::Editing);
        QVERIFY(editor.draft().boardDraft == painted);
        app.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(isBlank(editor.draft().boardDraft));
        app.key(Qt::Key_Escape);
        await([&] { return app.session().moves() == 1; });

        connect(&app.controller().output(), &OutputWriter::saveRequested, this,
                [&](const SaveRequest& request) { request.save(home.path("a.pdf")); });
        app.game().levelList()->showPackWithId("classic");
        app.game().share();
        app.game().exporter()->makeWorksheet();
        await([&] { return app.game().worksheet()->hasPages(); });
        app.game().worksheet()->savePdf();
        app.controller().openFile(home.write("map.txt", chips::letterELine + "#Imported"));
        app.controller().setLanguage({});
        app.awaitHeading("Imported");
        await([&] { return QFile::exists(home.path("a.pdf")); });
    }

    void traditionalChineseReachesTheMenusAndTheLevels()
    {
        const Home home;
        WindowDriver app(home);
        app.controller().setLanguage("zh_TW");
        await([&] { return app.window().menuBar()->actions().first()->text().startsWith("遊戲"); });
        app.goTo("first-steps", 0);
        QCOMPARE(app.game().heading(), "大樹");
        QCOMPARE(LocalizedName("Endless", "随机出题").text(QLocale()), "隨機出題");
        QCOMPARE(LocalizedName("1 · Easy", "1 · 简单").text(QLocale()), "1 · 簡單");
        QCOMPARE(LocalizedName("Factory", "厂").text(QLocale()), "厂");
        app.controller().setLanguage({});
    }

    void aChangeOfLanguageReachesEveryText()
    {
        const Home home;
        WindowDriver app(home);
        visitEveryScreen(app, [&](const QString& screen) {
            app.notices().clearTransient();
            for (const QString language : {"zh_CN", "en"}) {
                app.controller().setLanguage(language);
                QCoreApplication::processEvents();
                for (const QAccessibleInterface* part : app.accessibleParts()) {
                    const QString text = part->text(QAccessible::Name);
                    QVERIFY2(language == "en" || !isEnglish(text),
                             qPrintable(screen + ": " + text));
                }
                QCOMPARE(isEnglish(app.window().menuBar()->actions().first()->text()),
                         language == "en");
            }
        });
    }
};

const TestRegistration<TestLanguage> languageTest;

} // namespace baibian

#include "tst_language.moc"
