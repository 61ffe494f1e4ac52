#compdef saper saper-cli
# Zsh completion for saper and saper-cli.

local -a category board total options commands

category=(
  '--level=[the level]:level:(quick beginner intermediate expert 8x8)'
  '--size=[columns and rows]:WxH: '
  '--mines=[how many mines]:number: '
  '--mode=[how mines are dealt]:mode:(classic no-guess fair)'
)
board=(
  $category
  '--mines-at=[exactly these mines]:X,Y X,Y: '
  '--board=[the mines of a file, a share code or a link]:file or code:_files'
  '--first-click=[what the first cell is]:rule:(opening safe any)'
  '--grade=[how hard a no-guess board is]:grade:(easy medium hard)'
  '--seed=[the seed of the board]:number: '
  '--no-question-marks[mark with flags only]'
)
total=('--mines=[the total, for a position that gives none]:number: ')
options=('(- *)'{-h,--help}'[show the options]')

if [[ $service == saper ]]; then
  _arguments -S $options $board '(- *)--version[print the version]' '1:file:_files'
  return
fi

if (( CURRENT == 2 )); then
  commands=(
    'new:deal boards and print their mines'
    'play:play a game, with moves from standard input'
    'autoplay:let the solver play, and count its wins'
    'odds:show the chance of a mine under each cell'
    'hint:give the easiest next step, and the reason'
    'info:print the figures of a game or a board'
    'clicks:find the fewest clicks that clear a board'
    'review:judge each move by what the player could know'
    'coach:tell where the time goes, and what to practise'
    'convert:write a file in another format'
    'history:list, back up or restore the stored games'
    '--help:list the commands'
    '--version:print the version'
  )
  _describe command commands
  return
fi

shift words
(( CURRENT-- ))
options+=('--json[print each result as one line of JSON]')

case $words[1] in
  new)
    options+=($board '--at=[the first click]:X,Y: ' '--count=[how many boards]:number: '
              '--code[print share codes instead of mines]') ;;
  play)
    options+=($board '--ascii[draw the board in ASCII]' '--save=[save the game]:file:_files') ;;
  autoplay)
    options+=($board '--games=[how many games]:number: '
              '--keep=[save every game in a folder]:folder:_files -/') ;;
  odds) options+=('--win[add the chance of winning]') ;&
  hint) options+=($total '--trust-flags[take every flag to be a mine]' '*:file:_files') ;;
  info|clicks|review) options+=('*:file:_files') ;;
  coach) options+=($category '*:file:_files') ;;
  convert) options+=($total '1:file to read:_files' '2:file to write:_files'
             '--player=[name the player in a replay]:name: ') ;;
  history)
    options+=('--csv[print the games as CSV]'
              '--backup=[write the history to a file]:file:_files'
              '--restore=[add the games of a backup]:file:_files'
              '--import=[import the replays in a folder]:folder:_files -/'
              '--imported[list the imported games]'
              '--records[print your records]'
              '--players[list the players of the imported games]'
              '*--claim=[count the games of this player as yours]:name: '
              '*--unclaim=[take a claim back]:name: ') ;;
  *) return 1 ;;
esac

_arguments -S $options
