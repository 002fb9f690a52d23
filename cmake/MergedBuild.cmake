# Without the tests, the folders are compiled as three large units. Most of the compiler's time goes
# into the standard library's templates, which a unit instantiates only once. The libraries of the
# folders stay defined, but nothing needs them.

set(generating choices constraints fishing_generator)
set(searching system exec shrink choice_shrinker text_shrinker moves problem search fishing
              fishing_shrinking mistakes explaining)
set(waiting toolchain recording folders drafting report fishing_views cli)

set(merged_folders ${generating} ${searching} ${waiting})
list(TRANSFORM merged_folders PREPEND bycatch_)

# merge(UNIT OPTIMISATION): from the folders that the variable UNIT lists.
function(merge unit optimisation)
  add_library(merged_${unit} OBJECT)
  target_compile_options(merged_${unit} PRIVATE $<$<CONFIG:Release>:${optimisation}>)
  foreach(folder IN LISTS ${unit})
    get_property(sources TARGET bycatch_${folder} PROPERTY SOURCES)
    get_property(libraries TARGET bycatch_${folder} PROPERTY LINK_LIBRARIES)
    get_property(parts TARGET bycatch_${folder} PROPERTY MANUALLY_ADDED_DEPENDENCIES)
    list(REMOVE_ITEM libraries ${merged_folders})
    target_sources(merged_${unit} PRIVATE ${sources})
    target_link_libraries(merged_${unit} PUBLIC ${libraries})
    foreach(part IN LISTS parts)
      add_dependencies(bycatch ${part})
    endforeach()
    set_property(TARGET bycatch_${folder} PROPERTY EXCLUDE_FROM_ALL ON)
  endforeach()
endfunction()

merge(searching -O1)
merge(waiting -Og)
merge(generating -O1)

# The linker keeps its first copy of a template, so the least optimised unit comes last.
set_property(TARGET bycatch PROPERTY LINK_LIBRARIES merged_generating merged_searching merged_waiting)
set_property(TARGET bycatch-gen PROPERTY LINK_LIBRARIES merged_generating)
