cmake_minimum_required(VERSION 3.18)
project(bycatch VERSION 1.0.0 LANGUAGES CXX)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
option(BUILD_TESTING "Build the tests" ON)
option(BYCATCH_SANITIZE "Build with ASan and UBSan" OFF)
option(BYCATCH_WERROR "Treat warnings as errors" OFF)

include(cmake/Targets.cmake)

find_package(Boost 1.71 REQUIRED COMPONENTS program_options)
find_package(fmt 8 REQUIRED)
find_package(nlohmann_json 3.7 REQUIRED)
find_package(pugixml REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(Threads REQUIRED)
find_library(XXHASH_LIBRARY xxhash REQUIRED)
find_library(UNISTRING_LIBRARY unistring REQUIRED) # Linked by name, so that -static finds its archive.

add_subdirectory(base)
add_subdirectory(fishing)
add_subdirectory(solvers)
add_subdirectory(generator)
add_subdirectory(checker)
add_subdirectory(packaging)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
add_subdirectory(bench EXCLUDE_FROM_ALL)
