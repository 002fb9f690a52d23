bycatch_library(shrink bycatch_system)
add_subdirectory(text)
add_subdirectory(choices)
add_subdirectory(moves)
