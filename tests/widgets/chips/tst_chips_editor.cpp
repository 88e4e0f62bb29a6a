#include "support/chips_examples.h"
#include "support/chips_player.h"
#include "support/test_registry.h"
#include "widgets/start_up.h"

#include <QFileDialog>
#include <QLineEdit>

namespace baibian::chips {

namespace {

class LevelMaker : public Player {
public:
    using Player::Player;

    void stroke(Cell from, Cell to)
    {
        const QRect gridEdit = rectOf(find("grid"));
        const auto pixelOfCell = [&](Cell cell) {
            return gridEdit.topLeft()
                   + QPoint(2 * cell.column + 1, 2 * cell.row + 1) * gridEdit.width() / 12;
        };
        press(Qt::LeftButton, pixelOfCell(from));
        moveTo(pixelOfCell(to));
        release(Qt::LeftButton, pixelOfCell(to));
    }

    void type(const QByteArray& text)
    {
        for (const char letter : text)
            QTest::keyClick(window().windowHandle(), letter);
    }

    int surplus() { return std::get<GridDraft>(game().editor()->draft().boardDraft).surplus(); }

    void awaitSolutions(std::uint64_t count)
    {
        const LevelChecker& checker = *game().editor()->checker();
        await([&] { return checker.solutionCount().value_or(SolutionCount()).solutions == count; });
        QCOMPARE(textOf("message"), checker.verdict());
    }
};

} // namespace

class TestChipsEditor : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { setUpApplication(); }
    void init() { failOnWarnings(); }

    void drawsALevelSavesItReopensItAndSolvesIt()
    {
        const Home home;
        {
            LevelMaker author(home);
            author.click("setup");
            author.click("makeYourOwn");
            author.click("levelName");
            author.type("<b>hc%1");
            author.stroke({0, 2}, {4, 2});
            QCOMPARE(author.surplus(), 3);
            for (const int row : {0, 2, 4})
                author.stroke({row, 3}, {row, 3});
            author.awaitSolutions(67);

            author.click("share");
            author.click("savePack");
            auto* dialog = author.window().findChild<QFileDialog*>();
            QCOMPARE(QFileInfo(dialog->selectedFiles().first()).fileName(), "b hc 1.baibian");
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(home.path("mine"));
            static_cast<QDialog*>(dialog)->accept();
            await([&] { return author.notices().kind() == Notices::Kind::Confirmation; });
            author.game().editor()->goBack();
        }
        const Home friendsHome;
        for (const Home* where : {&home, &friendsHome}) {
            Player player(*where);
            if (where == &home) {
                player.click("setup");
                player.click("pack" + QString::number(builtInPacks));
                await([&] { return player.game().levelList()->isOwnPack(); });
                player.click("level1");
            } else {
                player.open(home.path("mine.baibian"));
                player.notices().dismiss();
            }
            player.awaitHeading("<b>hc%1");
            for (const Move& move : adviceFor(player.position()).line)
                player.place(move.chip, move.pose);
            QVERIFY(player.find("result") != nullptr);
        }
    }

    void aLevelIsMadeTriedAndUndoneByKeysAlone()
    {
        const Home home;
        LevelMaker author(home);
        author.key(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        for (int step = 0; step < 5; ++step)
            author.key(Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(author.surplus(), 2);
        for (int step = 0; step < 2; ++step) {
            author.key(Qt::Key_Down);
            author.key(Qt::Key_Space);
        }
        await([&] { return author.game().editor()->checker()->isSolvable(); });
        author.key(Qt::Key_T, Qt::ControlModifier);
        QCOMPARE(author.game().editor()->mode(), LevelEditor::Trying);
        author.key(Qt::Key_Escape);
        for (int step = 0; step < 3; ++step)
            author.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(author.surplus(), 8);
    }

    void aTangramIsComposedWithSloppyDrops()
    {
        const Home home;
        LevelMaker author(home);
        author.key(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        author.click("set3");
        const std::vector<PlacedChips> solutions = allSolutionsOf(tangramOf(bigTriangle));
        for (double slip = 0.04; const PlacedChip& placedChip : solutions.front())
            author.place(
                placedChip.chip,
                placedChip.pose.movedTo(placedChip.pose.centre + Point{1.5 + (slip *= -1), 1.5}));
        author.awaitSolutions(12);
    }
};

const TestRegistration<TestChipsEditor> chipsEditorTest;

} // namespace baibian::chips

#include "tst_chips_editor.moc"
