#include "model/sliding/board_chooser.h"

#include "engine/sliding/shuffle.h"
#include "files/sliding/solve_csv_writer.h"

#include <QRandomGenerator>

namespace baibian::sliding {
namespace {

constexpr auto sizeSetting = "sliding/size";
constexpr auto easySetting = "sliding/easy";
constexpr auto firstMoveSetting = "sliding/clockOnFirstMove";
constexpr auto lessonSetting = "sliding/lesson";

QString keyOf(Size size)
{
    return QString::fromStdString(sizeText(size));
}

} // namespace

void BoardChooser::resume()
{
    m_size = parseSize(m_settings.value(sizeSetting).toString().toStdString())
                 .value_or(m_isForBeginner ? Size{3, 3} : Size());
    if (const auto last = Lessons::indexOf(m_settings.value(lessonSetting).toString()))
        openLesson(*last);
    else
        leaveLessons();
}

void BoardChooser::setWantedSize(QSize size)
{
    if (const Size wanted{size.width(), size.height()}; wanted.isAllowed())
        openSize(wanted, [this] { updateStartScreen(); });
}

bool BoardChooser::isEasy() const
{
    const QVariant chosen = m_settings.value(easySetting);
    return chosen.isValid() ? chosen.toBool() : m_isForBeginner;
}

void BoardChooser::setEasy(bool easy)
{
    m_settings.setValue(easySetting, easy);
    updateStartScreen();
}

bool BoardChooser::waitsForFirstMove() const
{
    return m_settings.value(firstMoveSetting).toBool();
}

void BoardChooser::setWaitsForFirstMove(bool waits)
{
    m_settings.setValue(firstMoveSetting, waits);
}

void BoardChooser::shuffle()
{
    if (m_session.phase() == Session::Loading)
        return;
    if (isInLesson()) {
        openNextLesson();
        return;
    }
    Random random(QRandomGenerator::global()->generate64());
    const Size size = m_session.position().size();
    m_session.begin(isEasy() ? lightlyShuffled(size, random) : shuffled(size, random),
                    keyOfNextShuffle());
    if (!waitsForFirstMove())
        m_session.takeOver();
}

void BoardChooser::showGoal()
{
    if (isInLesson())
        openNextLesson();
    else
        m_session.begin(Board(m_session.position().size()), keyOfNextShuffle());
}

void BoardChooser::openLesson(int index)
{
    m_settings.setValue(lessonSetting, Lessons::saveKey(index));
    m_session.open(Lessons::saveKey(index), Lessons::board(index), [this, index] {
        if (!m_session.isUnderWay())
            m_session.begin(Lessons::board(index));
        emit changed();
    });
}

void BoardChooser::openNextLesson()
{
    if (const int next = lesson().value_or(0) + 1; next < Lessons::count)
        openLesson(next);
    else
        setWantedSize({Size().width, Size().height});
}

void BoardChooser::playImported(std::vector<Board> boards)
{
    m_imported = std::move(boards);
    m_importedIndex = m_imported.size() - 1;
    playNextImported();
}

void BoardChooser::playNextImported()
{
    m_importedIndex = (m_importedIndex + 1) % m_imported.size();
    const Board board = m_imported[m_importedIndex];
    openSize(board.size(),
             [this, board] { m_session.begin(board, keyOf(board.size()) + practiceSuffix); });
}

QString BoardChooser::describeBoard() const
{
    if (const auto index = lesson())
        return tr("Lesson %1 of %2").arg(*index + 1).arg(Lessons::count);
    if (hasImportedList() && m_session.phase() != Session::Loading
        && m_session.start() == m_imported[m_importedIndex])
        return tr("Board %L1 of %L2").arg(m_importedIndex + 1).arg(m_imported.size());
    return describeCategory();
}

QString BoardChooser::describeCategory() const
{
    return m_session.phase() == Session::Loading ? QString()
                                                 : titleOfCategory(m_session.recordKey());
}

QString BoardChooser::titleOfCategory(const QString& recordKey)
{
    QString size = recordKey.section('-', 0, 0).replace(u'x', u'×');
    if (recordKey.endsWith(easySuffix))
        return tr("%1 · Easy").arg(size);
    if (recordKey.endsWith(practiceSuffix))
        return tr("%1 · Practice").arg(size);
    return size;
}

void BoardChooser::openSize(Size size, const std::function<void()>& done)
{
    m_size = size;
    m_settings.setValue(sizeSetting, keyOf(size));
    m_settings.setValue(lessonSetting, QJsonValue::Undefined);
    m_session.open(keyOf(size), Board(size), [this, done] {
        done();
        emit changed();
    });
    emit changed();
}

void BoardChooser::updateStartScreen()
{
    if (m_session.phase() == Session::Ready && m_session.recordKey() != keyOfNextShuffle())
        showGoal();
}

QString BoardChooser::keyOfNextShuffle() const
{
    return keyOf(m_session.position().size()) + (isEasy() ? easySuffix : "");
}

} // namespace baibian::sliding
