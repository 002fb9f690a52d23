# Not linked to the catalogue of mistakes: it is judged on bugs that it does not know.
bycatch_library(fishing_shrinking bycatch_fishing_generator bycatch_shrink)
