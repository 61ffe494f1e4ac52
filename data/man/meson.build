install_man('saper-cli.1', 'saper.6')
