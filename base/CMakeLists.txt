# system/ is compiled with the checker, since the solvers need none of it.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(bycatch_base STATIC ${sources})
target_link_libraries(bycatch_base PUBLIC unistring)
