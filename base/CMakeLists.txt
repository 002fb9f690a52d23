# The solvers link this alone, so nothing here may slow the start of a process.
bycatch_library(base)
add_subdirectory(system)
