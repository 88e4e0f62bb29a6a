#pragma once

#include <thread>

namespace baibian {

/// Loads, on a second thread, the libraries and the font list that Qt needs soon after it has
/// started. This only saves time: Qt loads by itself whatever was not found here.
class LibraryPreloader {
public:
    LibraryPreloader();

private:
    std::jthread m_thread;
};

} // namespace baibian
