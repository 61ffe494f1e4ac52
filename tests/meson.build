# Tests never see the user's language, settings or saved games.
test_home = meson.current_build_dir() / 'home'
test_env = environment({
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'G_DEBUG': 'fatal-warnings',
  'HOME': test_home,
  'XDG_CACHE_HOME': test_home / 'cache',
  'XDG_CONFIG_HOME': test_home / 'config',
  'XDG_DATA_HOME': test_home / 'data',
  'XDG_STATE_HOME': test_home / 'state',
  'GSETTINGS_BACKEND': 'memory',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'SAPER_SHARED': meson.project_source_root() / '..' / 'shared',
})

# For tests with G_TEST_OPTION_ISOLATE_DIRS. Only slow unwinding sees past g_malloc(), and it
# stops early, since SQLite allocates very often.
isolated_env = test_env
isolated_env.set('LSAN_OPTIONS', 'fast_unwind_on_malloc=0:malloc_context_size=7:print_suppressions=0:suppressions="@0@"'.format(
  meson.current_source_dir() / 'common' / 'leaks.supp',
))

subdir('common')
subdir('data')
subdir('po')
subdir('core')
subdir('solver')
subdir('clicks')
subdir('vision')
subdir('deal')
subdir('play')
subdir('review')
subdir('learn')
subdir('formats')
subdir('fuzz')
subdir('store')
subdir('cli')
subdir('ui')
subdir('bench')
