bycatch_library(cli bycatch_drafting bycatch_folders bycatch_report Boost::program_options)

add_executable(bycatch main.cpp)
target_link_libraries(bycatch PRIVATE bycatch_cli bycatch_fishing)
add_dependencies(bycatch bycatch_solvers bycatch-gen)
install(TARGETS bycatch DESTINATION bin)
