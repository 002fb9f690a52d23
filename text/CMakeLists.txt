bycatch_library(text)
