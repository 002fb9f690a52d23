add_subdirectory(runtime)
add_subdirectory(exec)
add_subdirectory(toolchain)
add_subdirectory(shrink)
add_subdirectory(problem)
add_subdirectory(search)
add_subdirectory(report)
add_subdirectory(fishing)
add_subdirectory(cli)

bycatch_waiting(cli report fishing_views folders toolchain problem recording search drafting
                choice_shrinker text_shrinker)
