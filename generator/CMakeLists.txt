add_subdirectory(choices)
add_subdirectory(constraints)
add_subdirectory(fishing)

add_executable(bycatch-gen main.cpp)
target_link_libraries(bycatch-gen PRIVATE bycatch_constraints bycatch_fishing_generator)
bycatch_link_statically(bycatch-gen)
install(TARGETS bycatch-gen DESTINATION bin)
