bycatch_unit(generator -O1 .)
target_link_libraries(bycatch_generator PUBLIC bycatch_fishing)

add_executable(bycatch-gen main.cpp)
target_link_libraries(bycatch-gen PRIVATE bycatch_generator)
bycatch_link_statically(bycatch-gen)
install(TARGETS bycatch-gen DESTINATION bin)
