# Compiler settings, and the few kinds of target that the tree is made of.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

# Each target is compiled as one unit. Most of the compiler's time goes into the standard library's
# templates, which a unit instantiates only once.
set(CMAKE_UNITY_BUILD ON)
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

# bycatch_unit(NAME OPTIMISATION FOLDER...): every .cpp in and below the folders, but for main.cpp
# and those that an earlier unit has taken.
function(bycatch_unit name optimisation)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  get_property(taken GLOBAL PROPERTY BYCATCH_TAKEN_SOURCES)
  list(REMOVE_ITEM sources "" ${taken})
  set_property(GLOBAL APPEND PROPERTY BYCATCH_TAKEN_SOURCES ${sources})
  add_library(bycatch_${name} OBJECT ${sources})
  target_compile_options(bycatch_${name} PRIVATE $<$<CONFIG:Release>:${optimisation}>)
endfunction()

# A static binary starts in a third of the time, which is most of a fast solver's run.
function(bycatch_link_statically target)
  if(BYCATCH_CAN_LINK_STATICALLY AND NOT BYCATCH_SANITIZE AND NOT CMAKE_CXX_FLAGS MATCHES sanitize)
    target_link_options(${target} PRIVATE -static)
  endif()
endfunction()

# bycatch_resources(PARENT FOLDER): files that bycatch reads when it runs, installed as they are.
function(bycatch_resources parent folder)
  get_filename_component(source ${parent} ABSOLUTE)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${source} ${source}/${folder}/*)
  list(FILTER files EXCLUDE REGEX "__pycache__")
  # A file that an earlier version left would be read too.
  file(REMOVE_RECURSE ${PROJECT_BINARY_DIR}/${BYCATCH_RESOURCES}/${folder})
  install(CODE "file(REMOVE_RECURSE \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${BYCATCH_RESOURCES}/${folder}\")")
  foreach(file IN LISTS files)
    configure_file(${source}/${file} ${PROJECT_BINARY_DIR}/${BYCATCH_RESOURCES}/${file} COPYONLY)
  endforeach()
  install(DIRECTORY ${source}/${folder}/ DESTINATION ${BYCATCH_RESOURCES}/${folder}
          PATTERN __pycache__ EXCLUDE)
endfunction()
