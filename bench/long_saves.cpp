// Measures the time to write and to open a long save, and one with ten times as many moves.

#include "engine/chips/rules.h"
#include "engine/core/random.h"
#include "files/chips/bundled_packs.h"
#include "files/core/attempts.h"
#include "timing.h"

#include <QJsonDocument>
#include <QTextStream>

using namespace baibian;
using namespace baibian::chips;

int main()
{
    const Position start(*BundledPack::find("classic")->read().levels.front().puzzle);
    for (const int moves : {10'000, 100'000}) {
        Attempts<Rules> game{{MoveHistory<Rules>(start), {}}, {}};
        Random random(1);
        for (int move = 0; move < moves; ++move) {
            const Point place{random.below(100) / 10.0 - 2, random.below(60) / 10.0};
            game.current.history.play({Move::Kind::Drop, random.below(7), {place}},
                                      MoveAuthor::Player);
        }
        QByteArray file;
        // A save converts only the moves since the one before, so the first is not measured.
        const auto save = [&] {
            file = QJsonDocument(snapshotOf(game)()).toJson(QJsonDocument::Compact);
        };
        save();
        game.current.history.play({Move::Kind::Drop, 0, {{1, 1}}}, MoveAuthor::Player);
        const double writing = millisecondsOf(save);
        DroppedEntries dropped;
        bool isWhole = false;
        const double reading = millisecondsOf([&] {
            isWhole = attemptsFromJson<Rules>(QJsonDocument::fromJson(file).object(), dropped)
                      && dropped.isEmpty();
        });
        if (!isWhole)
            return EXIT_FAILURE;
        QTextStream(stdout) << "a save of " << moves << " moves: written in " << writing
                            << " ms, opened in " << reading << " ms\n";
    }
    return EXIT_SUCCESS;
}
