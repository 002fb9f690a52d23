set(resources ${PROJECT_BINARY_DIR}/${BYCATCH_RESOURCES})

# Linked into users' generators and validators, whose call sites it finds by their frame pointers.
file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
add_library(bycatch-recorder STATIC ${sources} ${PROJECT_SOURCE_DIR}/generator/choices/chooser.cpp)
target_compile_options(bycatch-recorder PRIVATE ${BYCATCH_UNSANITIZED} -O2 -g0 -fPIC -fno-exceptions
                       -fno-lto -fno-omit-frame-pointer -fno-optimize-sibling-calls)
set_target_properties(bycatch-recorder PROPERTIES ARCHIVE_OUTPUT_DIRECTORY ${resources})
install(TARGETS bycatch-recorder ARCHIVE DESTINATION ${BYCATCH_RESOURCES})
