#pragma once

namespace baibian {

/// Translates the program, and Qt's own texts, into the language of the default QLocale.
void installTranslations();

} // namespace baibian
