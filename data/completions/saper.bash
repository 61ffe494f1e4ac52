# shellcheck shell=bash
# Bash completion for saper and saper-cli. It needs nothing from the bash-completion package.

_saper_offer() {
  mapfile -t COMPREPLY < <(compgen -W "$1" -- "$2")
  if [[ ${#COMPREPLY[@]} == 1 && ${COMPREPLY[0]} == *= ]]; then
    compopt -o nospace 2>/dev/null
  fi
  return 0
}

_saper() {
  local word=$2 option=$3 command=window options='' files=''
  local category='--level= --size= --mines= --mode='
  local board="$category --mines-at= --board= --first-click= --grade= --seed= --no-question-marks"
  COMPREPLY=()

  if [[ $1 == *saper-cli ]]; then
    if ((COMP_CWORD == 1)); then
      _saper_offer 'new play autoplay odds hint info clicks review coach convert history
                    --help --version' "$word"
      return
    fi
    command=${COMP_WORDS[1]}
    options=--json
  fi

  case $command in
    window) options="$board --version" files=yes ;;
    new) options+=" $board --at= --count= --code" ;;
    play) options+=" $board --ascii --save=" ;;
    autoplay) options+=" $board --games= --keep=" ;;
    odds) options+=' --trust-flags --mines= --win' files=yes ;;
    hint) options+=' --trust-flags --mines=' files=yes ;;
    info | clicks | review) files=yes ;;
    coach) options+=" $category" files=yes ;;
    convert) options+=' --player= --mines=' files=yes ;;
    history)
      options+=' --csv --records --backup= --restore= --import= --imported'
      options+=' --players --claim= --unclaim='
      ;;
    *) return ;;
  esac

  # Bash splits --level=quick into three words.
  [[ $option == = ]] && option=${COMP_WORDS[COMP_CWORD - 2]}
  [[ $word == = ]] && word=

  # Files and folders are left to Readline, which knows how to quote them.
  if [[ " $options" == *[[:space:]]"$option="* ]]; then
    case $option in
      --level) _saper_offer 'quick beginner intermediate expert 8x8' "$word" ;;
      --first-click) _saper_offer 'opening safe any' "$word" ;;
      --mode) _saper_offer 'classic no-guess fair' "$word" ;;
      --grade) _saper_offer 'easy medium hard' "$word" ;;
      --board | --save | --backup | --restore) compopt -o default ;;
      --keep | --import) compopt -o dirnames ;;
    esac
  elif [[ $files && $word != -* ]]; then
    compopt -o default
  else
    _saper_offer "$options --help" "$word"
  fi
}

complete -F _saper saper saper-cli
