bycatch_library(choices bycatch_base)
