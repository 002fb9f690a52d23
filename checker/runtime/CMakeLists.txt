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

# bycatch_runtime_object(NAME SOURCE): bycatch-NAME.o, which is linked into users' programs.
function(bycatch_runtime_object name source)
  add_library(${name} OBJECT ${source})
  target_compile_options(${name} PRIVATE ${BYCATCH_UNSANITIZED} -O2 -g0 -fPIC -fno-exceptions -fno-lto -fno-builtin
                         -fno-stack-clash-protection) # That would touch all of the widened stack.
  add_custom_command(
    OUTPUT ${resources}/bycatch-${name}.o
    COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_OBJECTS:${name}> ${resources}/bycatch-${name}.o
    DEPENDS ${name} $<TARGET_OBJECTS:${name}>)
  add_custom_target(bycatch-${name} DEPENDS ${resources}/bycatch-${name}.o)
  install(FILES ${resources}/bycatch-${name}.o DESTINATION ${BYCATCH_RESOURCES})
endfunction()

bycatch_runtime_object(fork-server fork_server/fork_server.cpp)
bycatch_runtime_object(tracer tracer/tracer.cpp)
