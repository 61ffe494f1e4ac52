test('files', find_program('test_files.py'),
  args: [desktop_file.full_path(), metainfo_file.full_path(), meson.project_version()],
  depends: [desktop_file, metainfo_file],
  env: test_env,
  suite: 'data',
)

test('install', find_program('test_install.py'),
  args: [meson.project_build_root(), bindir, datadir, prefix / get_option('localedir'),
         prefix / get_option('mandir')],
  env: test_env,
  suite: 'data',
)

test('completions', find_program('test_completions.py'),
  args: [saper, saper_cli],
  env: test_env,
  suite: 'data',
  timeout: 120,
)

test('includes', find_program('test_includes.py'), env: test_env, suite: 'data')
