#compdef bycatch bycatch-gen
# Every word comes from --help, so none can go stale.

local -a command offers
local listed='s/^  \([a-z][a-z-]*\)   *\([^ ].*\)/\1:\2/p' # A name in a list, and what it means.
local option='s/^  \(--[a-z][a-z-]*\)\( [^ ]*\)\{0,1\} *\(.*\)/\1:\3/p'
local has_commands=true

command=(${${(Q)words[1]}/#\~\//$HOME/})
[[ $command[1] == *-gen ]] && has_commands=false
$has_commands && (( CURRENT > 2 )) && command+=(${(Q)words[2]})

if [[ $PREFIX == -* ]]; then
  # Options that share a line each get one of their own.
  offers=(${(f)"$($command --help 2>/dev/null | sed '/^  --/s/\([^ ]\)  --/\1\n  --/g' | sed -n $option)"})
  offers+=('--help:show the options')
  _describe option offers
elif $has_commands && (( CURRENT == 2 )); then
  offers=(${(f)"$($command --help 2>/dev/null | sed -n $listed)"})
  _describe command offers
elif [[ $words[CURRENT-1] == --profile ]]; then
  offers=(${(f)"$($command --help 2>/dev/null | sed -n "/^Profiles/,/^\$/{$listed}")"})
  _describe profile offers
else
  _files
fi
