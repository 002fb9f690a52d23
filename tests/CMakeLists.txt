find_package(GTest REQUIRED)
include(GoogleTest)

# A variant that is wrong on purpose. It stays out of bin/, where it would be compared.
add_executable(wrong_solver programs/wrong_solver.cpp)
target_link_libraries(wrong_solver PRIVATE bycatch_solver_main)
set_target_properties(wrong_solver PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

# bycatch_tests(FOLDER LIBRARY...): the program FOLDER_tests, from every .cpp of that folder.
function(bycatch_tests folder)
  set(name ${folder}_tests)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE GTest::gmock GTest::gtest_main ${ARGN})
  target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-O1>) # Builds a third sooner.
  target_compile_definitions(${name} PRIVATE
    BYCATCH_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}" BYCATCH_BUILD_DIR="${PROJECT_BINARY_DIR}"
    BYCATCH_SOURCE_DIR="${PROJECT_SOURCE_DIR}" BYCATCH_WRONG_SOLVER="$<TARGET_FILE:wrong_solver>")
  # Beside bin/ and libexec/, so that the code under test finds its parts as bycatch does.
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES PROPERTIES TIMEOUT 600)
endfunction()

bycatch_tests(base bycatch_base)

bycatch_tests(constraints bycatch_drafting bycatch_system)

bycatch_tests(shrink bycatch_moves)

bycatch_tests(search bycatch_search)

bycatch_tests(problem bycatch_folders)

bycatch_tests(toolchain bycatch_toolchain)

bycatch_tests(report bycatch_report)

bycatch_tests(recording bycatch_recording)

bycatch_tests(fishing bycatch_fishing bycatch_constraints)
add_dependencies(fishing_tests bycatch_solvers)

bycatch_tests(end_to_end fmt::fmt nlohmann_json::nlohmann_json)
add_dependencies(end_to_end_tests bycatch wrong_solver)
target_compile_options(end_to_end_tests PRIVATE -O0) # They only wait, and so build in half the time.

add_test(NAME ReportPage.InChromium
         COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/report/browser_test.py $<TARGET_FILE:bycatch>)
set_tests_properties(ReportPage.InChromium PROPERTIES
  SKIP_RETURN_CODE 77 ENVIRONMENT BYCATCH_CACHE=${PROJECT_BINARY_DIR}/test-cache)
