# Compiler settings, and the few kinds of target that the tree is made of.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

# Parsing each header once a folder, not once a file, halves the time of a build.
option(CMAKE_UNITY_BUILD "Compile each folder as one unit" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

# The build tree has the layout of an install, so bycatch finds its parts in one way.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(BYCATCH_RESOURCES libexec/bycatch)

include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(BYCATCH_VERSION="${PROJECT_VERSION}")
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                    -ffunction-sections -fdata-sections)
add_link_options(LINKER:--gc-sections)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  add_compile_options(-Wno-restrict) # GCC 12 raises it inside std::string's operator+.
endif()
if(BYCATCH_WERROR)
  add_compile_options(-Werror)
endif()
if(BYCATCH_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
set(BYCATCH_UNSANITIZED -fno-sanitize=all -U_GLIBCXX_ASSERTIONS)

include(CheckCXXSourceCompiles)
set(CMAKE_REQUIRED_LINK_OPTIONS -static)
set(CMAKE_REQUIRED_LIBRARIES unistring)
check_cxx_source_compiles("int main() { delete new int; }" BYCATCH_CAN_LINK_STATICALLY)
unset(CMAKE_REQUIRED_LINK_OPTIONS)
unset(CMAKE_REQUIRED_LIBRARIES)

# bycatch_library(NAME [DEPENDENCY...]): every .cpp of the current folder but main.cpp.
function(bycatch_library name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(bycatch_${name} STATIC ${sources})
  target_link_libraries(bycatch_${name} PUBLIC ${ARGN})
endfunction()

# bycatch_waiting(TARGET...): these spend their time waiting for other processes, so they get less
# optimisation, which takes a third off the time to build them.
function(bycatch_waiting)
  foreach(target IN LISTS ARGN)
    target_compile_options(bycatch_${target} PRIVATE $<$<CONFIG:Release>:-O1>)
  endforeach()
endfunction()

# A static binary starts in a third of the time, which is most of a fast solver's run.
function(bycatch_link_statically target)
  if(BYCATCH_CAN_LINK_STATICALLY AND NOT BYCATCH_SANITIZE AND NOT CMAKE_CXX_FLAGS MATCHES sanitize)
    target_link_options(${target} PRIVATE -static)
  endif()
endfunction()

# bycatch_resources(FOLDER): files that bycatch reads when it runs, built and installed as they are.
function(bycatch_resources folder)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*)
  list(FILTER files EXCLUDE REGEX "__pycache__")
  # A file that an earlier version left would be read too.
  file(REMOVE_RECURSE ${PROJECT_BINARY_DIR}/${BYCATCH_RESOURCES}/${folder})
  install(CODE "file(REMOVE_RECURSE \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${BYCATCH_RESOURCES}/${folder}\")")
  foreach(file IN LISTS files)
    configure_file(${file} ${PROJECT_BINARY_DIR}/${BYCATCH_RESOURCES}/${file} COPYONLY)
  endforeach()
  install(DIRECTORY ${folder}/ DESTINATION ${BYCATCH_RESOURCES}/${folder} PATTERN __pycache__ EXCLUDE)
endfunction()
