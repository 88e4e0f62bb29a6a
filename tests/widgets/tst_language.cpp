#include <QTest>

#include "files/chips/bundled_packs.h"
#include "support/screens.h"
#include "support/test_registry.h"
#include "widgets/start_up.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QMenu>
#include <QMessageBox>

namespace baibian {

namespace {

bool isEnglish(QString text)
{
    static const QRegularExpression notTranslated(
        "Ctrl|Shift|Enter|Delete|Esc|Tab|Letter|PDF|map.txt|[bB]aibian");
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
        Sandbox(home).shell().setLanguage("zh_CN");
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
            app.shell().setLanguage({});
        }
        QCOMPARE(Sandbox(home).game().title(), "Chips");
    }
};

const TestRegistration<TestLanguage> languageTest;

} // namespace baibian

#include "tst_language.moc"
