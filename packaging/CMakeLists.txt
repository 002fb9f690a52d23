# Completion for the shells, and what `cpack` needs to make a .deb and a .tar.gz.

install(FILES completion.bash DESTINATION share/bash-completion/completions RENAME bycatch)
install(FILES completion.bash DESTINATION share/bash-completion/completions RENAME bycatch-gen)
# Debian's zsh looks in the first folder under /usr, and every zsh in the second under /usr/local.
install(FILES completion.zsh DESTINATION share/zsh/vendor-completions RENAME _bycatch)
install(FILES completion.zsh DESTINATION share/zsh/site-functions RENAME _bycatch)

install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md
        DESTINATION share/doc/bycatch)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION share/doc/bycatch RENAME copyright)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/examples
        DESTINATION share/doc/bycatch
        PATTERN bycatch-out EXCLUDE PATTERN __pycache__ EXCLUDE)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_VENDOR "The bycatch developers")
set(CPACK_PACKAGE_CONTACT ${CPACK_PACKAGE_VENDOR})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "finds the smallest input on which a solution is wrong")
set(CPACK_PACKAGE_DESCRIPTION
    "A stress-tester for solutions of programming problems. It compares a solution\n\
with a reference on generated inputs, shrinks a failure, and explains it.")
set(CPACK_PACKAGE_FILE_NAME bycatch-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON) # The libraries are read from the binaries.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++, python3")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "default-jdk-headless, nodejs, pypy3, rustc")

include(CPack)
