#include "engine/sliding/solve_times.h"

#include <algorithm>
#include <numeric>

namespace baibian::sliding {
namespace {

SolveTime trimmedMean(std::span<const SolveTime> sorted)
{
    const std::size_t dropped = (sorted.size() + 19) / 20;
    const auto counted = sorted.subspan(dropped, sorted.size() - 2 * dropped);
    if (counted.back() == didNotFinish)
        return didNotFinish;
    const auto count = std::ssize(counted);
    return (std::reduce(counted.begin(), counted.end()) + SolveTime(count / 2)) / count;
}

} // namespace

std::optional<BestAndCurrentAverage> averagesOf(std::span<const SolveTime> times, int count)
{
    if (std::ssize(times) < count)
        return std::nullopt;
    std::vector<SolveTime> window(times.begin(), times.begin() + count);
    std::ranges::sort(window);
    BestAndCurrentAverage averages{trimmedMean(window), trimmedMean(window)};
    for (std::size_t next = count; next < times.size(); ++next) {
        window.erase(std::ranges::lower_bound(window, times[next - count]));
        window.insert(std::ranges::lower_bound(window, times[next]), times[next]);
        averages.present = trimmedMean(window);
        averages.best = std::min(averages.best, averages.present);
    }
    return averages;
}

std::vector<std::size_t> whenRowsWereFinished(std::span<const Board> boards)
{
    const Size size = boards.front().size();
    std::vector<std::size_t> finished(size.height - 1);
    for (std::size_t index = 0; index < boards.size(); ++index) {
        int firstWrong = 0;
        while (firstWrong < size.cells() - 1 && boards[index].isHome(firstWrong))
            ++firstWrong;
        if (!boards[index].isSolved())
            std::fill(finished.begin() + std::min(size.rowOf(firstWrong), size.height - 2),
                      finished.end(), index + 1);
    }
    return finished;
}

} // namespace baibian::sliding
