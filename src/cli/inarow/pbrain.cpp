// Gomocup's managers start an engine without arguments, and want its name to begin with "pbrain-".

#include "cli/inarow/gomocup.h"

#include <random>

int main()
{
    baibian::cli::runGomocupEngine(std::random_device()());
    return EXIT_SUCCESS;
}
