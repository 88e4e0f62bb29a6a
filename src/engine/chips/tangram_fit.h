#pragma once

#include "engine/chips/fitting.h"

namespace baibian::chips {

const Fitting& tangramFitting();

} // namespace baibian::chips
