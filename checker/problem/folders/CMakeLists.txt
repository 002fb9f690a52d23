# Its target got a namespace in version 0.8.
set(yaml $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
bycatch_library(folders bycatch_problem ${yaml} pugixml)
