cmake_minimum_required(VERSION 3.22) # For TEST_FILTER.
find_package(GTest REQUIRED)
include(GoogleTest)

# A variant that is wrong on purpose. It stays out of bin/, where it would be compared.
add_executable(wrong_solver programs/wrong_solver.cpp)
target_link_libraries(wrong_solver PRIVATE bycatch_solver_main)
set_target_properties(wrong_solver PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

# Parsing GoogleTest would otherwise be a third of the time that the tests take to build.
add_library(test_headers OBJECT headers.cpp)
target_link_libraries(test_headers PUBLIC GTest::gmock fmt::fmt)
target_precompile_headers(test_headers PRIVATE <gmock/gmock.h> <filesystem> <fmt/format.h>)
target_compile_options(test_headers PRIVATE -O0)
add_compile_definitions(
  BYCATCH_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}" BYCATCH_BUILD_DIR="${PROJECT_BINARY_DIR}"
  BYCATCH_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  BYCATCH_WRONG_SOLVER="${CMAKE_CURRENT_BINARY_DIR}/wrong_solver")

file(STRINGS thorough.txt thorough REGEX "^[^#]")
list(JOIN thorough ":" thorough)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS thorough.txt)

# bycatch_tests(FOLDER): the program FOLDER_tests, from every .cpp of that folder. Each test has the
# folder's name as its label, or `thorough` if thorough.txt lists it.
function(bycatch_tests folder)
  set(name ${folder}_tests)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE GTest::gmock GTest::gtest_main)
  target_compile_options(${name} PRIVATE -O0) # They build in half the time.
  target_precompile_headers(${name} REUSE_FROM test_headers)
  # Beside bin/ and libexec/, so that the code under test finds its parts as bycatch does.
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  set(discovery DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)
  gtest_discover_tests(${name} ${discovery} TEST_FILTER "-${thorough}"
                       PROPERTIES TIMEOUT 600 LABELS ${folder})
  gtest_discover_tests(${name} ${discovery} TEST_FILTER "${thorough}"
                       PROPERTIES TIMEOUT 600 LABELS thorough)
endfunction()

# These know bycatch only as its users do. The longest to build come first.
bycatch_tests(end_to_end)
target_link_libraries(end_to_end_tests PRIVATE fmt::fmt nlohmann_json::nlohmann_json)

foreach(folder fishing search shrink constraints statement recording toolchain problem report base)
  bycatch_tests(${folder})
  bycatch_link_checker(${folder}_tests)
endforeach()

add_test(NAME ReportPage.InChromium
         COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/report/browser_test.py $<TARGET_FILE:bycatch>)
set_tests_properties(ReportPage.InChromium PROPERTIES LABELS thorough
  SKIP_RETURN_CODE 77 ENVIRONMENT BYCATCH_CACHE=${PROJECT_BINARY_DIR}/end-to-end-cache)
