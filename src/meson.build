configure_file(output: 'config.h', configuration: config)
src_include = include_directories('.')

subdir('core')
subdir('deal')
subdir('play')
subdir('cli')

saper_cli = executable('saper-cli', 'cli/main.c', dependencies: cli_dep, install: true)
