#pragma once

#include <array>
#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace baibian {

/// Returns the parts between the separators, including empty ones.
std::vector<std::string> split(std::string_view text, char separator);
std::string join(const std::vector<std::string>& parts, char separator);

/// Parses all of `text` as one number, whatever the locale, or returns std::nullopt.
template <class Number>
std::optional<Number> parseNumber(const std::string& text)
{
    Number number{};
    const char* end = text.data() + text.size();
    const auto result = std::from_chars(text.data(), end, number);
    if (result.ec != std::errc{} || result.ptr != end)
        return std::nullopt;
    return number;
}

#ifndef __cpp_lib_to_chars
/// Before version 20, libc++ has no std::from_chars for doubles.
template <>
std::optional<double> parseNumber(const std::string& text);
#endif

/// Returns the shortest text that parseNumber() reads back exactly.
template <class Number>
std::string numberText(Number number)
{
    std::array<char, 32> buffer{};
    return {buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), number).ptr};
}

} // namespace baibian
