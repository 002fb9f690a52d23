#include "checker/cli/subcommands.hpp"

int main(int argc, char** argv) { return bycatch::cli::run_command_line({argv + 1, argv + argc}); }
