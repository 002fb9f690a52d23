bycatch_resources(. hosts)
bycatch_resources(. shims)
foreach(language cpp java node python)
  bycatch_resources(. recorders/${language})
endforeach()
add_subdirectory(recorders)
set(resources ${PROJECT_BINARY_DIR}/${BYCATCH_RESOURCES})

# Sources include both windows.h and Windows.h, and a checkout on a Windows drive cannot hold both.
configure_file(shims/windows.h ${resources}/shims/Windows.h COPYONLY)
install(FILES ${resources}/shims/Windows.h DESTINATION ${BYCATCH_RESOURCES}/shims)

add_library(fork_server OBJECT fork_server/fork_server.cpp)
target_compile_options(fork_server PRIVATE ${BYCATCH_UNSANITIZED} -O2 -g0 -fPIC -fno-exceptions -fno-lto -fno-builtin
                       -fno-stack-clash-protection) # That would touch all of the widened stack.
add_custom_command(
  OUTPUT ${resources}/bycatch-fork-server.o
  COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_OBJECTS:fork_server> ${resources}/bycatch-fork-server.o
  DEPENDS fork_server $<TARGET_OBJECTS:fork_server>)
add_custom_target(bycatch-fork-server DEPENDS ${resources}/bycatch-fork-server.o)
install(FILES ${resources}/bycatch-fork-server.o DESTINATION ${BYCATCH_RESOURCES})
