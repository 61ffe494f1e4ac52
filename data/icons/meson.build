icon_theme_dir = datadir / 'icons' / 'hicolor'

# The windows carry the PNG. After a change to the SVG, make it again with rsvg-convert.
install_data(app_id + '.png', install_dir: icon_theme_dir / '128x128' / 'apps')
install_data(app_id + '.svg', install_dir: icon_theme_dir / 'scalable' / 'apps')
install_data(app_id + '-symbolic.svg', install_dir: icon_theme_dir / 'symbolic' / 'apps')
