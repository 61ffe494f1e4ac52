# Each file serves both programs, but bash and fish look for it under the name of each.
foreach program : ['saper', 'saper-cli']
  install_data('saper.bash',
    rename: program,
    install_dir: datadir / 'bash-completion' / 'completions',
  )
  install_data('saper.fish',
    rename: program + '.fish',
    install_dir: datadir / 'fish' / 'vendor_completions.d',
  )
endforeach

install_data('saper.zsh', rename: '_saper', install_dir: datadir / 'zsh' / 'site-functions')
