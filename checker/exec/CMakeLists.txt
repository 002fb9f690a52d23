bycatch_library(exec bycatch_system)

# It lives among the user's processes, so it is built without our sanitizers.
add_executable(bycatch-warden warden/main.cpp process_tree.cpp ${PROJECT_SOURCE_DIR}/base/strings.cpp
                              ${PROJECT_SOURCE_DIR}/base/unicode.cpp)
target_link_libraries(bycatch-warden PRIVATE unistring)
target_compile_options(bycatch-warden PRIVATE ${BYCATCH_UNSANITIZED})
target_link_options(bycatch-warden PRIVATE -fno-sanitize=all)
bycatch_link_statically(bycatch-warden)
set_target_properties(bycatch-warden PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${BYCATCH_RESOURCES})
install(TARGETS bycatch-warden DESTINATION ${BYCATCH_RESOURCES})
add_dependencies(bycatch_exec bycatch-warden)
