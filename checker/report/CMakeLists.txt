bycatch_library(report bycatch_search nlohmann_json::nlohmann_json)
bycatch_resources(page)
