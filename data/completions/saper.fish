# Fish completion for saper and saper-cli.

# Fish loads this file once for each program.
complete -c saper -e
complete -c saper-cli -e

# Whether saper-cli's command is one of the arguments.
function __saper_command_is
    set -l words (commandline -opc)
    contains -- "$words[2]" $argv
end

function __saper_cli_command -a name description
    complete -c saper-cli -n 'test (count (commandline -opc)) = 1' -a $name -d $description
end

function __saper_cli_option -a commands
    complete -c saper-cli -n "__saper_command_is $commands" $argv[2..]
end

function __saper_board_option
    complete -c saper $argv
    __saper_cli_option 'new play autoplay' $argv
end

function __saper_category_option
    __saper_board_option $argv
    __saper_cli_option coach $argv
end

complete -c saper -s h -l help -d 'Show the options'
complete -c saper -l version -d 'Print the version'
complete -c saper-cli -s h -l help -d 'Show the options'
complete -c saper-cli -f
complete -c saper-cli -n 'test (count (commandline -opc)) = 1' -l version -d 'Print the version'

__saper_cli_command new 'Deal boards and print their mines'
__saper_cli_command play 'Play a game, with moves from standard input'
__saper_cli_command autoplay 'Let the solver play, and count its wins'
__saper_cli_command odds 'Show the chance of a mine under each cell'
__saper_cli_command hint 'Give the easiest next step, and the reason'
__saper_cli_command info 'Print the figures of a game or a board'
__saper_cli_command clicks 'Find the fewest clicks that clear a board'
__saper_cli_command review 'Judge each move by what the player could know'
__saper_cli_command coach 'Tell where the time goes, and what to practise'
__saper_cli_command convert 'Write a file in another format'
__saper_cli_command history 'List, back up or restore the stored games'

__saper_category_option -l level -xa 'quick beginner intermediate expert 8x8' -d Level
__saper_category_option -l size -x -d 'Columns and rows, as WxH'
__saper_category_option -l mines -x -d 'How many mines'
__saper_board_option -l mines-at -x -d 'Exactly these mines'
__saper_board_option -l board -rF -d 'The mines of a file, a share code or a link'
__saper_board_option -l first-click -xa 'opening safe any' -d 'What the first cell is'
__saper_category_option -l mode -xa 'classic no-guess fair' -d 'How mines are dealt'
__saper_board_option -l grade -xa 'easy medium hard' -d 'How hard a no-guess board is'
__saper_board_option -l seed -x -d 'The seed of the board'
__saper_board_option -l no-question-marks -d 'Mark with flags only'

__saper_cli_option 'new play autoplay odds hint info clicks review coach convert history' \
    -l json -d 'Print each result as one line of JSON'
__saper_cli_option 'odds hint info clicks review coach convert' -F
__saper_cli_option new -l at -x -d 'The first click, as X,Y'
__saper_cli_option new -l count -x -d 'How many boards'
__saper_cli_option new -l code -d 'Print share codes instead of mines'
__saper_cli_option play -l ascii -d 'Draw the board in ASCII'
__saper_cli_option play -l save -rF -d 'Save the game in this file'
__saper_cli_option autoplay -l games -x -d 'How many games'
__saper_cli_option autoplay -l keep -xa '(__fish_complete_directories)' -d 'Save every game here'
__saper_cli_option 'odds hint' -l trust-flags -d 'Take every flag to be a mine'
__saper_cli_option odds -l win -d 'Add the chance of winning'
__saper_cli_option 'odds hint convert' -l mines -x -d 'The total, for a position that gives none'
__saper_cli_option convert -l player -x -d 'Name the player in a replay'
__saper_cli_option history -l csv -d 'Print the games as CSV'
__saper_cli_option history -l records -d 'Print your records'
__saper_cli_option history -l backup -rF -d 'Write the history to a file'
__saper_cli_option history -l restore -rF -d 'Add the games of a backup'
__saper_cli_option history -l import -xa '(__fish_complete_directories)' -d 'Import these replays'
__saper_cli_option history -l imported -d 'List the imported games'
__saper_cli_option history -l players -d 'List the players of the imported games'
__saper_cli_option history -l claim -x -d 'Count the games of this player as yours'
__saper_cli_option history -l unclaim -x -d 'Take a claim back'
