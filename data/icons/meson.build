icon_theme_dir = datadir / 'icons' / 'hicolor'

install_data(app_id + '.svg', install_dir: icon_theme_dir / 'scalable' / 'apps')
install_data(app_id + '-symbolic.svg', install_dir: icon_theme_dir / 'symbolic' / 'apps')
