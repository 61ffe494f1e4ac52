resources = gnome.compile_resources('saper-resources', 'saper.gresource.xml', c_name: 'saper')
