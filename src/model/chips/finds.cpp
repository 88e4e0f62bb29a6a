#include "model/chips/finds.h"

#include "engine/chips/solutions.h"

#include <QJsonArray>

namespace baibian::chips {
namespace {

constexpr Format findsFormat{"baibian-chips-finds", 1};

QString findsFile(const Puzzle& puzzle)
{
    return "chips/finds/" + puzzleKey(puzzleText(puzzle)) + ".json";
}

std::optional<std::vector<Seats>> findsFromJson(int chipCount, const QJsonObject& object)
{
    std::vector<Seats> finds;
    const QJsonArray texts = object["solutions"].toArray();
    for (const QJsonValueConstRef text : texts) {
        Seats& seats = finds.emplace_back();
        for (const QString& word : text.toString().split(' ')) {
            const auto move = parseMove(word.toStdString());
            if (!move || move->chip < 0 || move->chip >= chipCount || move->pose.angle < 0
                || move->pose.angle >= fullTurn)
                return std::nullopt;
            seats.push_back({move->chip, move->pose});
        }
    }
    return finds;
}

QJsonObject findsToJson(const std::vector<Seats>& finds)
{
    QJsonArray texts;
    for (const Seats& seats : finds) {
        QStringList words;
        for (const Seat& seat : seats)
            words.append(
                QString::fromStdString(moveText({Move::Kind::Drop, seat.chip, seat.pose})));
        texts.append(words.join(' '));
    }
    return {{"solutions", texts}};
}

} // namespace

Finds::Finds(const ChipsSession& session, Store& store) : m_session(session), m_store(store)
{
    connect(&session, &Session::opened, this, &Finds::followPosition);
    connect(&session, &Session::positionChanged, this, &Finds::followPosition);
}

QString Finds::remark() const
{
    if (m_found == 0)
        return {};
    if (!m_total)
        return tr("You have found %n solution(s) of this level.", nullptr, m_found);
    if (m_total == 1U)
        return tr("That is this level’s only solution.");
    if (static_cast<std::uint64_t>(m_found) >= m_total)
        return tr("You have found all %L1 solutions of this level!").arg(*m_total);
    return tr("You have found %L1 of this level’s %L2 solutions.").arg(m_found).arg(*m_total);
}

void Finds::followPosition()
{
    const int ticket = ++m_ticket;
    m_counting.cancel();
    m_total.reset();
    if (std::exchange(m_found, 0) > 0)
        emit changed();
    if (m_session.phase() != Session::Finished)
        return;

    const Position& solved = m_session.position();
    m_store.read(findsFile(solved.puzzle()), findsFormat,
                 std::bind_front(findsFromJson, solved.chipCount()), this,
                 [this, ticket, solved](std::optional<std::vector<Seats>> known) {
                     const int found = add(solved, std::move(known).value_or(std::vector<Seats>()));
                     if (ticket == m_ticket) {
                         m_found = found;
                         emit changed();
                     }
                 });
    const auto count = [solved](const std::stop_token& stop) {
        const QDeadlineTimer deadline(std::chrono::seconds(3));
        Budget budget([&] { return stop.stop_requested() || deadline.hasExpired(); });
        const std::uint64_t total = countSolutions(solved.puzzle(), Counting::All, budget);
        return budget.isSpent() ? std::nullopt : std::optional(total);
    };
    m_counting.start(count, [this](std::optional<std::uint64_t> total) {
        m_total = total;
        emit changed();
    });
}

int Finds::add(const Position& solved, std::vector<Seats> known)
{
    const Seats seats = solved.seats();
    if (std::ranges::none_of(known, [&](const Seats& other) {
            return areTheSameSolution(solved.puzzle(), seats, other);
        })) {
        known.push_back(seats);
        m_store.write(findsFile(solved.puzzle()), findsFormat, std::bind_front(findsToJson, known));
    }
    return static_cast<int>(known.size());
}

} // namespace baibian::chips
