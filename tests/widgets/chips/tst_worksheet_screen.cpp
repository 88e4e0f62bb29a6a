#include "support/test_registry.h"
#include "support/window_driver.h"
#include "widgets/start_up.h"

#include <QFileDialog>
#include <QLineEdit>

namespace baibian::chips {

class TestWorksheetScreen : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { setUpApplication(); }
    void init() { failOnWarnings(); }

    void aTeacherTicksLevelsDragsOneAndSavesThePdf()
    {
        const Home home;
        WindowDriver app(home);
        app.resize(1200, 800);
        for (const char* button : {"setup", "worksheet", "chooseLevels", "tick1", "tick3", "tick4",
                                   "done", "perPage2", "answers1"})
            app.click(button);
        WorksheetController& builder = *app.game().worksheet();
        const QPoint from = app.rectOf(app.find("chosen3")).center();
        const QPoint to = app.rectOf(app.find("chosen1")).center();
        app.press(Qt::LeftButton, from);
        app.moveTo(to);
        app.release(Qt::LeftButton, to);
        QCOMPARE(builder.levels()->choices().front().source.level, 3);
        await([&] {
            return builder.pageCount() > 0
                   && builder.preview()->sheets()->front().front().level.name
                          == builder.levels()->choices().front().level.name;
        });
        QCOMPARE(builder.pageCount(), 2);

        app.click("savePdf");
        auto* dialog = app.window().findChild<QFileDialog*>();
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(home.path("Monday"));
        static_cast<QDialog*>(dialog)->accept();
        await([&] { return QFile::exists(home.path("Monday.pdf")); });
    }
};

const TestRegistration<TestWorksheetScreen> worksheetScreenTest;

} // namespace baibian::chips

#include "tst_worksheet_screen.moc"
