add_subdirectory(run)
add_subdirectory(shrink)
add_subdirectory(search)
add_subdirectory(fishing)
