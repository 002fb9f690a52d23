add_library(bycatch_solver_main OBJECT shared/main.cpp)
target_link_libraries(bycatch_solver_main PUBLIC bycatch_fishing)

# Each NAME.cpp here becomes bycatch-solver-NAME, which the checker finds beside itself.
add_custom_target(bycatch_solvers)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
file(GLOB stale ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/bycatch-solver-*)
foreach(source IN LISTS sources)
  get_filename_component(name ${source} NAME_WLE)
  set(solver bycatch-solver-${name})
  add_executable(${solver} ${source})
  target_link_libraries(${solver} PRIVATE bycatch_solver_main)
  bycatch_link_statically(${solver})
  add_dependencies(bycatch_solvers ${solver})
  install(TARGETS ${solver} DESTINATION bin)
  list(REMOVE_ITEM stale ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${solver})
endforeach()

# A variant whose file is gone must not be compared any more.
if(stale)
  file(REMOVE ${stale})
endif()
