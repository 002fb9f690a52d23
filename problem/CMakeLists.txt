bycatch_library(problem bycatch_text)
