file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(bycatch_fishing STATIC ${sources})
target_link_libraries(bycatch_fishing PUBLIC bycatch_base)
