# shellcheck shell=bash
# Completion for bycatch and bycatch-gen. Every word comes from --help, so none can go stale.

_bycatch() {
  local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} words=
  local command=("${COMP_WORDS[0]/#\~\//$HOME/}")
  local listed='s/^  \([a-z][a-z-]*\)   *[^ ].*/\1/p' # A name in a list: "  tiny    up to 4x5".
  local has_commands=true
  [[ ${command[0]} == *-gen ]] && has_commands=false
  $has_commands && ((COMP_CWORD > 1)) && command+=("${COMP_WORDS[1]}")

  if [[ $word == -* ]]; then
    words=$("${command[@]}" --help 2>/dev/null | grep -E '^  -' |
      grep -oE -- '(  |\[ )--[a-z][a-z-]*' | tr -d ' [')
    words+=" --help"
  elif $has_commands && ((COMP_CWORD == 1)); then
    words=$("${command[@]}" --help 2>/dev/null | sed -n "$listed")
  elif [[ $previous == --profile ]]; then
    words=$("${command[@]}" --help 2>/dev/null | sed -n "/^Profiles/,/^\$/{$listed}")
  fi
  # With no word to offer, the shell completes the names of files.
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word" | sort -u)
}

complete -o default -F _bycatch bycatch bycatch-gen
