#include "files/chips/pack_format.h"
#include "files/core/language.h"
#include "files/core/puzzle_code.h"
#include "support/chips_examples.h"
#include "support/helpers.h"
#include "support/test_registry.h"

namespace baibian::chips {

namespace {

Result<Pack, InputError> handWritten()
{
    return parsePack(contentOf(fixture("hand-written.baibian")));
}

QString causeOf(const QString& level)
{
    return parsePack(json("{'format': 'baibian-pack', 'levels': [") + level + "]}")
        ->levels[0]
        .puzzle.error();
}

} // namespace

class TestChipsPackFormat : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }

    void textThatJsonDoesNotAllowIsNamed()
    {
        const QString pack =
            json("{'format': 'baibian-pack', 'name': 'http://a # b',\n'levels': []}");
        const auto errorOf = [](const QString& text) {
            const InputError error = parsePack(text).error();
            return QString::number(error.line) + ": " + error.cause;
        };
        QVERIFY(errorOf("Here it is:\n```json\n" + pack + "\n```")
                    .startsWith("2: the pack is inside a Markdown fence"));
        for (const QString comment : {" // mine\n", " /* mine */\n", " # mine\n"})
            QVERIFY(errorOf(QString(pack).replace("\n", '\n' + comment))
                        .startsWith("2: JSON allows no comments"));
        QVERIFY(errorOf(QString(pack).replace("\"levels\"", "“levels”"))
                    .startsWith("2: JSON needs straight"));
    }

    void aHugeLevelIsRefusedUnreadAndTheOthersPlay()
    {
        const auto pack = parsePack(json("{'format': 'baibian-pack', 'levels': [{'shape': [["
                                         + QByteArray("[0,1],\n").repeated(3000)
                                         + "[0,0]]]},\n{'chips': [['##']], 'board': ['..']}]}"));
        QVERIFY(pack->levels[0].puzzle.error().startsWith("it holds more than the limit of"));
        QVERIFY(pack->levels[1].puzzle);
        QCOMPARE(pack->levels[1].line, 3002);
    }

    void anEmojiIsOneCharacterOfAName()
    {
        for (const QString emoji : {"😀", "👨‍👩‍👧"}) {
            QVERIFY(!LocalizedName(emoji.repeated(200)).isTooLong());
            QVERIFY(LocalizedName(emoji.repeated(201)).isTooLong());
            QCOMPARE(LocalizedName::shortened(emoji.repeated(300)).text(), emoji.repeated(200));
        }
    }

    void readsLevelsWithTheirLines()
    {
        const auto pack = handWritten();
        QCOMPARE(pack->name.text(QLocale("zh_TW")), "我的");
        QCOMPARE(pack->name.text(QLocale("de")), "Mine");
        QStringList seen;
        for (const Level& level : pack->levels)
            seen << QString("%1|%2|%3")
                        .arg(level.line)
                        .arg(level.name.text(), puzzleText(*level.puzzle).c_str());
        QCOMPARE(seen, (QStringList{"6|A \" ], {|grid,oo/oo,xx/xo+x",
                                    "8||grid,ooxxoo/ooxooo/ooxxoo/ooxooo/ooxxoo/oooooo,classic",
                                    "10|3|grid,nox/ooo,xx/xo+x"}));
    }

    void writesWhatItReads()
    {
        const auto pack = handWritten();
        const auto copy = packFromJson(packToJson(*pack));
        QCOMPARE(copy->name, pack->name);
        QCOMPARE(copy->levels.size(), pack->levels.size());
        for (std::size_t index = 0; index < pack->levels.size(); ++index) {
            QCOMPARE(copy->levels[index].name, pack->levels[index].name);
            QCOMPARE(puzzleText(*copy->levels[index].puzzle),
                     puzzleText(*pack->levels[index].puzzle));
        }
    }

    void namesTheMistakeInALevel()
    {
        QCOMPARE(causeOf("{}"), "the level has no “board” or “shape”");
        QCOMPARE(causeOf(json("{'board': ['..', '.']}")),
                 "board: row 2 has 1 cell, but row 1 has 2");
        QCOMPARE(causeOf(json("{'board': ['..', '.土']}")),
                 "board: row 2, column 2 has “土”, but only . # and _ may be used");
        QCOMPARE(causeOf(json("{'board': ['.....................']}")),
                 "board: it is larger than the limit of 20×20 cells");
        QCOMPARE(causeOf(json("{'board': ['.']}")), "1 cell to fill, but the chips cover 28");
        QCOMPARE(causeOf(json("{'board': ['..'], 'chips': [['#'], ['#.#']]}")),
                 "chip 2: its cells don’t all join along their sides");
        QCOMPARE(causeOf(json("{'board': ['..'], 'chips': []}")),
                 "there must be 1 to 40 chips, not 0");
        QVERIFY(causeOf(json("{'board': ['..'], 'chips': '%2'}")).contains("no chip set “%2”"));
        QVERIFY(causeOf(json("{'board': '..'}")).contains("must be a list of rows"));
        QVERIFY(causeOf(json("{'board': ['..'], 'name': []}")).contains("“name” must be"));
        QVERIFY(causeOf(json("{'shape': []}")).contains("list of polygons"));
    }

    void refusesWhatIsNoPack()
    {
        QVERIFY(parsePack(json("{'levels': [{}]}")).error().cause.contains("not a pack"));
        QVERIFY(parsePack(json("{'format': 'baibian-pack', 'version': 2}"))
                    .error()
                    .cause.contains("newer"));
        QCOMPARE(parsePack(json("{'format': 'baibian-pack'}")).error().cause, "it holds no levels");
        const InputError comma = parsePack("{\n\"levels\": [\n{},\n]}").error();
        QCOMPARE(comma.cause, "it is not valid JSON: a comma stands before a closing bracket");
        QCOMPARE(comma.line, 4);
    }

    void codesAndKeysNeverChange()
    {
        const std::string text = puzzleText(letterE());
        const QString code =
            "baibian:chips:1:grid,ooxxoo/ooxooo/ooxxoo/ooxooo/ooxxoo/oooooo,classic";
        QCOMPARE((PuzzleCode{"chips", QString::fromStdString(text)}.toString()), code);
        QCOMPARE(puzzleKey(text), "3549aaedae212d348d4e");
        // A pack that spells out the shapes of the classic chips is recognised as using the classic
        // set.
        QCOMPARE(
            puzzleText(puzzleOf(letterERows, "##/## #### ###/.#. .#/## ### ## .##/##. .#/.#/##")),
            text);

        QCOMPARE(PuzzleCode::find("Try <" + code + ">.\n")->toString(), code);
        QVERIFY(PuzzleCode::find("hello").error().cause.contains("not a puzzle code"));
        QVERIFY(PuzzleCode::find("baibian:chips:").error().cause.contains("incomplete"));
        QVERIFY(PuzzleCode::find("baibian:chips:2:x").error().cause.contains("newer"));
    }
};

const TestRegistration<TestChipsPackFormat> chipsPackFormatTest;

} // namespace baibian::chips

#include "tst_chips_pack_format.moc"
