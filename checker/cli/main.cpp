#include "checker/cli/commands/subcommands.hpp"
#include "checker/fishing/fishing_problem.hpp"

int main(int argc, char** argv) {
    bycatch::fishing::FishingProblem built_in;
    return bycatch::cli::run_command_line({argv + 1, argv + argc}, built_in);
}
