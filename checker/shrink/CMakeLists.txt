bycatch_library(shrink bycatch_run)
