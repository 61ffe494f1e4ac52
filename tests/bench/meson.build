benchmark('window', find_program('python3'),
  args: ['-B', files('bench_window.py'), saper],
  depends: schemas,
  timeout: 600,
)
