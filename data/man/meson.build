install_man('saper.6')
