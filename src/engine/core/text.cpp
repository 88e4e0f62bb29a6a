#include "engine/core/text.h"

#include <sstream>

namespace baibian {

std::vector<std::string> split(std::string_view text, char separator)
{
    std::vector<std::string> parts(1);
    for (const char character : text) {
        if (character == separator)
            parts.emplace_back();
        else
            parts.back() += character;
    }
    return parts;
}

#ifndef __cpp_lib_to_chars
template <>
std::optional<double> parseNumber(const std::string& text)
{
    std::istringstream stream(text);
    stream.imbue(std::locale::classic());
    double number = 0;
    stream >> std::noskipws >> number;
    return stream && stream.eof() && !text.starts_with('+') ? std::optional(number) : std::nullopt;
}
#endif

std::string join(const std::vector<std::string>& parts, char separator)
{
    std::string text;
    for (const std::string& part : parts) {
        if (&part != &parts.front())
            text += separator;
        text += part;
    }
    return text;
}

} // namespace baibian
