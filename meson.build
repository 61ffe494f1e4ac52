project('saper', 'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>= 0.64',
  default_options: ['c_std=gnu11', 'buildtype=debugoptimized', 'warning_level=2'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = 'org.saper.Saper'
prefix = get_option('prefix')
bindir = prefix / get_option('bindir')
datadir = prefix / get_option('datadir')

gio_dep = dependency('gio-2.0', version: '>= 2.74')
gtk_dep = dependency('gtk+-3.0', version: '>= 3.24')
json_dep = dependency('json-glib-1.0')
math_dep = cc.find_library('m', required: false)
pixbuf_dep = dependency('gdk-pixbuf-2.0', version: '>= 2.42')

config = configuration_data()
config.set_quoted('SAPER_APP_ID', app_id)
config.set_quoted('SAPER_VERSION', meson.project_version())
config.set_quoted('SAPER_DATADIR', datadir)
config.set_quoted('SAPER_LOCALEDIR', prefix / get_option('localedir'))
config.set_quoted('GETTEXT_PACKAGE', 'saper')

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="Saper"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  cc.get_supported_arguments(
    # A seed gives the same game on every machine only if sums round alike.
    '-ffp-contract=off',
    '-fvect-cost-model=dynamic',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
  ),
  language: 'c',
)

subdir('data')
subdir('po')
subdir('src')
subdir('tests')
