bycatch_library(generator bycatch_problem)

add_executable(bycatch-gen main.cpp)
target_link_libraries(bycatch-gen PRIVATE bycatch_generator)
bycatch_link_statically(bycatch-gen)
install(TARGETS bycatch-gen DESTINATION bin)
