bycatch_library(toolchain bycatch_exec ${XXHASH_LIBRARY})
add_dependencies(bycatch_toolchain bycatch-fork-server)
