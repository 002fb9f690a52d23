bycatch_library(run bycatch_text fmt::fmt Threads::Threads ${XXHASH_LIBRARY})
bycatch_resources(hosts)
bycatch_resources(shims)
set(resources ${PROJECT_BINARY_DIR}/${BYCATCH_RESOURCES})

# Sources spell it both ways, and a checkout on a Windows drive could not hold both.
configure_file(shims/windows.h ${resources}/shims/Windows.h COPYONLY)
install(FILES ${resources}/shims/Windows.h DESTINATION ${BYCATCH_RESOURCES}/shims)

# Both of these live among the user's processes, so they are built without our sanitizers.
set(plain -fno-sanitize=all -U_GLIBCXX_ASSERTIONS)

add_executable(bycatch-warden warden/main.cpp process_tree.cpp ${PROJECT_SOURCE_DIR}/text/strings.cpp
                              ${PROJECT_SOURCE_DIR}/text/unicode.cpp)
target_compile_options(bycatch-warden PRIVATE ${plain})
target_link_options(bycatch-warden PRIVATE -fno-sanitize=all)
bycatch_link_statically(bycatch-warden)
set_target_properties(bycatch-warden PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${resources})
install(TARGETS bycatch-warden DESTINATION ${BYCATCH_RESOURCES})

add_library(fork_server OBJECT fork_server/fork_server.cpp)
target_compile_options(fork_server PRIVATE ${plain} -O2 -g0 -fPIC -fno-exceptions -fno-lto -fno-builtin)
add_custom_command(
  OUTPUT ${resources}/bycatch-fork-server.o
  COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_OBJECTS:fork_server> ${resources}/bycatch-fork-server.o
  DEPENDS fork_server $<TARGET_OBJECTS:fork_server>)
add_custom_target(bycatch-fork-server DEPENDS ${resources}/bycatch-fork-server.o)
install(FILES ${resources}/bycatch-fork-server.o DESTINATION ${BYCATCH_RESOURCES})

add_dependencies(bycatch_run bycatch-warden bycatch-fork-server)
