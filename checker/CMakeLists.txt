add_subdirectory(runtime)

# It lives among the user's processes, so it is built without our sanitizers.
add_executable(bycatch-warden exec/warden/main.cpp exec/process_tree.cpp ../base/strings.cpp
                              ../base/unicode.cpp)
target_link_libraries(bycatch-warden PRIVATE unistring)
target_compile_options(bycatch-warden PRIVATE ${BYCATCH_UNSANITIZED})
target_link_options(bycatch-warden PRIVATE -fno-sanitize=all)
bycatch_link_statically(bycatch-warden)
set_target_properties(bycatch-warden PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${BYCATCH_RESOURCES})
install(TARGETS bycatch-warden DESTINATION ${BYCATCH_RESOURCES})

bycatch_resources(report report_page)
bycatch_resources(statement phrases)
bycatch_resources(fishing/views board_page)

# Two units, so that two cores build them side by side. The first mostly waits for other processes.
bycatch_unit(waiting -Og cli report statement toolchain fishing/views problem/folders problem/recording)
set(yaml $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
target_link_libraries(bycatch_waiting PUBLIC Boost::program_options fmt::fmt
                      nlohmann_json::nlohmann_json pugixml ${yaml} ${XXHASH_LIBRARY} ${PCRE2_LIBRARY}
                      ${GUMBO_LIBRARY} tomlplusplus::tomlplusplus)
bycatch_unit(searching -O1 ../base/system exec fishing problem search shrink)
target_link_libraries(bycatch_searching PUBLIC fmt::fmt Threads::Threads)

# bycatch_link_checker(TARGET): gives it all that bycatch itself is made of.
function(bycatch_link_checker target)
  # The linker keeps its first copy of a template, so the least optimised unit comes last.
  target_link_libraries(${target} PRIVATE bycatch_generator bycatch_searching bycatch_waiting)
endfunction()

add_executable(bycatch cli/main.cpp)
bycatch_link_checker(bycatch)
add_dependencies(bycatch bycatch_solvers bycatch-gen bycatch-warden bycatch-fork-server
                 bycatch-recorder bycatch-tracer)
install(TARGETS bycatch DESTINATION bin)
