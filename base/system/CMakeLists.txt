bycatch_library(system bycatch_base fmt::fmt Threads::Threads)
