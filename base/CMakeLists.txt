# The solvers link this alone, so nothing here may slow the start of a process.
bycatch_library(base unistring)
add_subdirectory(system)
