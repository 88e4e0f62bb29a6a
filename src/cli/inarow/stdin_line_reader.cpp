#include "cli/inarow/stdin_line_reader.h"

#include <cstdio>
#include <utility>

namespace baibian::cli {

StdinLineReader::StdinLineReader(std::function<bool(std::string_view)> isLast)
    : m_reader([this, isLast = std::move(isLast)] { readAll(isLast); })
{
}

std::optional<std::string> StdinLineReader::take()
{
    std::unique_lock lock(m_mutex);
    m_arrived.wait(lock, [this] { return !m_lines.empty(); });
    std::optional<std::string> line = std::move(m_lines.front());
    m_lines.pop_front();
    return line;
}

bool StdinLineReader::endedBefore(std::chrono::milliseconds time) const
{
    return m_end.load() < Clock::now() - time;
}

void StdinLineReader::readAll(const std::function<bool(std::string_view)>& isLast)
{
    constexpr std::size_t longestLine = 4096;
    std::string line;
    for (int letter = 0; letter != EOF;) {
        letter = std::getchar();
        if (letter != '\n' && letter != '\r' && letter != EOF) {
            if (line.size() < longestLine)
                line += static_cast<char>(letter);
        } else if (isLast(line)) {
            m_end = Clock::now();
            break;
        } else {
            add(std::exchange(line, {}));
        }
    }
    add(std::nullopt);
}

void StdinLineReader::add(std::optional<std::string> line)
{
    const std::scoped_lock lock(m_mutex);
    m_lines.push_back(std::move(line));
    m_arrived.notify_one();
}

} // namespace baibian::cli
